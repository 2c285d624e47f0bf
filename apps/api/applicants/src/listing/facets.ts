import { sourceName, type ApplicantFilters } from '@muster/contracts';
import type { ApplicantRecord } from '../applicant/applicant';

const MAX_ANSWER_LENGTH = 200;

/** Everything that a list can be narrowed to by equality, as strings in one indexed array. */
export const facet = {
  job: (jobId: string) => `job:${jobId}`,
  status: (status: string, jobId = '') => `status:${jobId}:${status}`,
  stage: (stageId: string, jobId = '') => `stage:${jobId}:${stageId}`,
  tag: (tag: string) => `tag:${tag.toLowerCase()}`,
  source: (platform: string) => `source:${sourceName(platform)}`,
  answer: (questionId: string, answer = '') => `answer:${questionId}:${answer.toLowerCase()}`,
  knockOut: () => 'knock-out',
  awaitingConfirmation: () => 'awaiting-confirmation',
  heldBy: (actionId: string) => `held:${actionId}`,
  mayBeKept: () => 'may-be-kept',
} satisfies Record<string, (...parts: string[]) => string>;

export function facetsOf(applicant: ApplicantRecord): string[] {
  const { jobId, status, stage, screeningAnswers, hold } = applicant;
  const facets = [
    facet.job(jobId),
    ...[jobId, ''].flatMap((within) => [facet.status(status, within), facet.stage(stage.id, within)]),
    ...applicant.tags.map(facet.tag),
    facet.source(applicant.source.platform),
    ...screeningAnswers.flatMap(({ questionId, answer, values }) =>
      ['', answer, ...values]
        .filter(({ length }) => length <= MAX_ANSWER_LENGTH)
        .map((given) => facet.answer(questionId, given)),
    ),
    screeningAnswers.some(({ knockOut }) => knockOut) && facet.knockOut(),
    applicant.awaitingConfirmation && facet.awaitingConfirmation(),
    applicant.consent.keepForOtherJobs && facet.mayBeKept(),
    hold && facet.heldBy(hold.actionId),
  ];
  return [...new Set(facets.filter((one) => typeof one === 'string'))];
}

/** Those that the filters ask for, and those that they rule out. */
export function facetsAskedBy(filters: Partial<ApplicantFilters>): { wanted: string[]; unwanted: string[] } {
  const { jobId, status, stage, tag, source, question, answer } = filters;
  const switches = ['knockOut', 'awaitingConfirmation'] as const;
  const wanted = [
    jobId && !status && !stage && facet.job(jobId),
    status && facet.status(status, jobId),
    stage && facet.stage(stage, jobId),
    tag && facet.tag(tag),
    source && facet.source(source),
    question && facet.answer(question, answer),
    ...switches.map((name) => filters[name] && facet[name]()),
  ];
  return {
    wanted: wanted.filter((one): one is string => Boolean(one)),
    unwanted: switches.filter((name) => filters[name] === false).map((name) => facet[name]()),
  };
}
