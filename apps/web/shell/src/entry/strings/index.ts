import { registerStrings } from '@muster/web/i18n';
import en from './en.json';

declare module 'i18next' {
  interface ResourceNamespaceMap {
    entry: typeof en;
  }
}

export const useStrings = registerStrings('entry', en, {
  es: () => import('./es.json'),
  fr: () => import('./fr.json'),
  de: () => import('./de.json'),
});
