export { damaged, reshaped } from './damage';
export { ODD_TEXTS, oddText, oddValue } from './odd-values';
export { variationsOf, withValueAt } from './places';
export { FUZZ_FACTOR, FUZZ_SEED, fuzz } from './run';
