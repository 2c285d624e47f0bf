import type { Language as LanguageCode } from '@muster/contracts/plain';
import de from '../locales/de.json';
import en from '../locales/en.json';
import es from '../locales/es.json';
import fr from '../locales/fr.json';
import { createTranslate, type Language, type Strings, type Translate } from '../shared/translate';

const STRINGS: Record<LanguageCode, Strings> = { en, es, fr, de };

export function languageFor(code: LanguageCode, sections?: (keyof Strings)[]): Language {
  const all = STRINGS[code];
  return { code, strings: sections ? Object.fromEntries(sections.map((name) => [name, all[name]])) : all };
}

export const translatorFor = (code: LanguageCode): Translate => createTranslate(languageFor(code));
