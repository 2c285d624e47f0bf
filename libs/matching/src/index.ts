export { assess, evaluate, type Assessment, type EvaluationInput } from './evaluate';
export type { JobToMatch } from './job/requirement';
export { criteriaIn, type SuggestedCriteria } from './job/suggest';
