export { assess, evaluate, METHOD_VERSION, type Assessment, type EvaluationInput } from './evaluate';
export type { JobToMatch } from './job/requirement';
