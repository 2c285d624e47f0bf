export { useCommonStrings } from './common';
export { browserRegion } from './region';
export { useServerWords } from './server-words';
export { currentLanguage, LANGUAGE_NAMES, registerStrings, setLanguage, stringsLoaded } from './strings';
export { timeZonesWith } from './time-zones';
export { setRegion, useFormat } from './use-format';
