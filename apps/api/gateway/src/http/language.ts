import { LANGUAGES, type Language } from '@muster/contracts';

/** The first of ours in an Accept-Language header, which clients send in their order of preference. */
export function preferredLanguage(header = ''): Language | undefined {
  const wanted = header.split(',').map((tag) => tag.trim().slice(0, 2).toLowerCase());
  return wanted.flatMap((code) => LANGUAGES.filter((language) => language === code))[0];
}

export const languageOf = (header?: string): Language => preferredLanguage(header) ?? 'en';
