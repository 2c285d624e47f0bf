export { evaluate, METHOD_VERSION, type EvaluationInput } from './evaluate';
export type { JobToMatch } from './job/requirement';
