import { APPLICANT_STATUSES, type ApplicantStatus } from './hiring';

export interface Stage {
  id: string;
  name: string;
  status: ApplicantStatus;
}

/** Every pipeline has a stage for each status, so that a status alone always says where to go. */
export const standardStage = (status: ApplicantStatus): Stage => ({
  id: status,
  name: status.charAt(0).toUpperCase() + status.slice(1),
  status,
});

export const STANDARD_PIPELINE: Stage[] = APPLICANT_STATUSES.map(standardStage);

/** For a stage that nobody has renamed: its status, whose name each reader sees in their own language. */
export const standardStatusOf = ({ id, name }: Pick<Stage, 'id' | 'name'>): ApplicantStatus | undefined =>
  STANDARD_PIPELINE.find((stage) => stage.id === id && stage.name === name)?.status;

export const firstStageOf = (pipeline: Stage[], status: ApplicantStatus): Stage =>
  pipeline.find((stage) => stage.status === status) ?? standardStage(status);
