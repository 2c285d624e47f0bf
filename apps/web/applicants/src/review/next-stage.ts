import { firstStageOf, type ApplicantStatus, type Stage } from '@muster/contracts/plain';

const UNSCREENED: ApplicantStatus[] = ['new', 'reviewing', 'rejected'];
const ENDED: ApplicantStatus[] = ['rejected', 'withdrawn'];

/** Where "advance" leads. Nowhere from the last stage, nor for someone who has withdrawn. */
export function nextStage(pipeline: Stage[], status: ApplicantStatus, stageId: string): Stage | undefined {
  const place = pipeline.findIndex(({ id }) => id === stageId);
  if (place < 0 || status === 'withdrawn') return undefined;
  if (UNSCREENED.includes(status)) return firstStageOf(pipeline, 'shortlisted');
  return pipeline.slice(place + 1).find((stage) => !ENDED.includes(stage.status));
}
