export { useCommonStrings } from './common';
export { useFormat, type Format } from './use-format';
export { registerStrings } from './strings';
