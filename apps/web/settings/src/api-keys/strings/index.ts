import { registerStrings } from '@muster/web/i18n';
import en from './en.json';

declare module 'i18next' {
  interface ResourceNamespaceMap {
    apiKeys: typeof en;
  }
}

export const useStrings = registerStrings('apiKeys', en, {
  es: () => import('./es.json'),
  fr: () => import('./fr.json'),
  de: () => import('./de.json'),
});
