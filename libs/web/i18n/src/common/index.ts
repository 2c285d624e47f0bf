import { registerStrings } from '../strings';
import en from './en.json';

declare module 'i18next' {
  interface ResourceNamespaceMap {
    common: typeof en;
  }
}

/** The words of the shared libs, and the vocabulary that several apps show. */
export const useCommonStrings = registerStrings('common', en, {
  es: () => import('./es.json'),
  fr: () => import('./fr.json'),
  de: () => import('./de.json'),
});
