export { assess, evaluate, type Assessment, type EvaluationInput, type Rulings } from './evaluate';
export type { JobToMatch } from './job/requirement';
export { criteriaIn, type SuggestedCriteria } from './job/suggest';
export { briefOf } from './model/brief';
export type { Overruling } from './rulings/overrulings';
