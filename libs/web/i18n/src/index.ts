export { useCommonStrings } from './common';
export { useFormat } from './use-format';
export { registerStrings } from './strings';
