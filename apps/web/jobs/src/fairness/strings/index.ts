import { registerStrings } from '@muster/web/i18n';
import en from './en.json';

declare module 'i18next' {
  interface ResourceNamespaceMap {
    fairness: typeof en;
  }
}

export const useStrings = registerStrings('fairness', en, {
  es: () => import('./es.json'),
  fr: () => import('./fr.json'),
  de: () => import('./de.json'),
});
