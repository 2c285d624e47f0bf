import { registerStrings } from '@muster/web/i18n';
import en from './en.json';

declare module 'i18next' {
  interface ResourceNamespaceMap {
    signInSettings: typeof en;
  }
}

export const useStrings = registerStrings('signInSettings', en, {
  es: () => import('./es.json'),
  fr: () => import('./fr.json'),
  de: () => import('./de.json'),
});
