import { LANGUAGES, type DateFormat, type Language } from '@muster/contracts/plain';

export interface RegionalPreferences {
  language: Language;
  timezone: string;
  dateFormat: DateFormat;
}

const DATE_FORMAT_BY_FIRST_PART: Record<string, DateFormat> = { month: 'MM/DD/YYYY', year: 'YYYY-MM-DD' };

const languageOf = (locale: string): string => locale.toLowerCase().split('-')[0] ?? '';

/** Browsers on some systems report tags that `Intl` refuses, such as `en-US@posix`. */
function isLocale(tag: string): boolean {
  try {
    return Intl.DateTimeFormat.supportedLocalesOf(tag).length > 0;
  } catch {
    return false;
  }
}

export function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone });
    return true;
  } catch {
    return false;
  }
}

/** The preferences that suit someone who reads these locales, best first. */
export function regionOf(locales: readonly string[], timeZone: string | undefined): RegionalPreferences {
  const spoken = locales.flatMap((locale) => LANGUAGES.filter((known) => known === languageOf(locale)));
  const parts = new Intl.DateTimeFormat(locales.find(isLocale) ?? 'en').formatToParts(0);
  const first = parts.find(({ type }) => ['year', 'month', 'day'].includes(type));
  return {
    language: spoken[0] ?? 'en',
    timezone: timeZone && isTimeZone(timeZone) ? timeZone : 'UTC',
    dateFormat: DATE_FORMAT_BY_FIRST_PART[first?.type ?? ''] ?? 'DD/MM/YYYY',
  };
}

export const browserRegion = (): RegionalPreferences =>
  regionOf(navigator.languages, new Intl.DateTimeFormat().resolvedOptions().timeZone);

/** The browser's region decides between, say, British and American clocks, or Swiss and German numbers. */
export const localeFor = (language: string): string =>
  navigator.languages.find((locale) => languageOf(locale) === language && isLocale(locale)) ?? language;
