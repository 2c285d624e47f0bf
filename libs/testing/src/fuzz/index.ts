export { damaged, reshaped } from './damage';
export { ODD_TEXTS, oddText } from './odd-values';
export { variationsOf } from './places';
export { FUZZ_FACTOR, FUZZ_SEED, fuzz } from './run';
