import { createInstance } from 'i18next';
import en from '../locales/en.json' with { type: 'json' };

const i18n = createInstance();
// Values are escaped where they meet HTML, in the layout, because the same words also go into subjects and plain text.
void i18n.init({
  lng: 'en',
  resources: { en: { translation: en } },
  interpolation: { escapeValue: false },
  initAsync: false,
});

type Keys<T> = { [K in keyof T & string]: T[K] extends string ? K : `${K}.${Keys<T[K]>}` }[keyof T & string];

export const t = (key: Keys<typeof en>, values: Record<string, string | number> = {}): string =>
  i18n.t(key, { replace: values });

/** Names the zone, since two people must agree on this time. */
export function formatSpan(start: string, end: string, timeZone: string): string {
  const format = new Intl.DateTimeFormat(i18n.language, { dateStyle: 'full', timeStyle: 'short', timeZone });
  return `${format.formatRange(new Date(start), new Date(end))} (${timeZone.replaceAll('_', ' ')})`;
}
