import { createInstance } from 'i18next';
import en from './locales/en.json' with { type: 'json' };

const catalogue = createInstance();
// With the resources at hand, this finishes before it returns.
void catalogue.init({
  lng: 'en',
  resources: { en: { translation: en } },
  initAsync: false,
  interpolation: { escapeValue: false },
});

export const t = (key: string, values: Record<string, string | number | string[]> = {}): string =>
  catalogue.t(key, values);
