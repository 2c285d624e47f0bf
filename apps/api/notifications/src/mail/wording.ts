import type { Language } from '@muster/contracts';
import { createInstance } from 'i18next';
import de from '../locales/de.json' with { type: 'json' };
import en from '../locales/en.json' with { type: 'json' };
import es from '../locales/es.json' with { type: 'json' };
import fr from '../locales/fr.json' with { type: 'json' };

const i18n = createInstance();
void i18n.init({
  resources: {
    en: { translation: en },
    es: { translation: es },
    fr: { translation: fr },
    de: { translation: de },
  },
  // Values are escaped where they meet HTML, in the layout, because the same words also go into subjects and plain text.
  interpolation: { escapeValue: false },
  initAsync: false,
});

type Keys<T> = { [K in keyof T & string]: T[K] extends string ? K : `${K}.${Keys<T[K]>}` }[keyof T & string];

export type Translate = (key: Keys<typeof en>, values?: Record<string, string | number>) => string;

/** `shared` values are available to every sentence. */
export const wordingIn =
  (language: Language, shared: Record<string, string> = {}): Translate =>
  (key, values) =>
    i18n.t(key, { lng: language, replace: { ...shared, ...values } });

/** With their `{{variables}}` left in, as a template holds them. */
export const rawWordingIn =
  (language: Language): Translate =>
  (key) =>
    i18n.t(key, { lng: language, skipInterpolation: true });

/** Names the zone, since two people must agree on this time. */
export function formatSpan(start: string, end: string, language: Language, timeZone: string): string {
  const format = new Intl.DateTimeFormat(language, { dateStyle: 'full', timeStyle: 'short', timeZone });
  return `${format.formatRange(new Date(start), new Date(end))} (${timeZone.replaceAll('_', ' ')})`;
}
