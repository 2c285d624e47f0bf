export { assess, evaluate, type Assessment, type EvaluationInput, type Rulings } from './evaluate';
export { criteriaIn } from './job/suggest';
export { briefOf } from './model/brief';
