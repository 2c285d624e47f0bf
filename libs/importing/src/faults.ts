import type { Language } from '@muster/contracts';
import { phrase, wordingFrom, type Phrase } from '@muster/wording';
import de from './locales/de.json' with { type: 'json' };
import en from './locales/en.json' with { type: 'json' };
import es from './locales/es.json' with { type: 'json' };
import fr from './locales/fr.json' with { type: 'json' };

export const wordImport = wordingFrom({ en, es, fr, de });

/** What an import itself writes: a job's title, and two headings. */
export const ownWords = (name: keyof typeof en.made, language: Language): string =>
  wordImport<string>(phrase(`made.${name}`), language);

/** Nothing of the file can be imported. */
export class FileFault extends Error {
  readonly words: Phrase;

  constructor(cause: keyof typeof en.file, values?: Phrase['values']) {
    const words = phrase(`file.${cause}`, values);
    super(wordImport<string>(words, 'en'));
    this.words = words;
  }
}

export const rowFault = (cause: keyof typeof en.row, values?: Phrase['values']): Phrase =>
  phrase(`row.${cause}`, values);

export const warning = (cause: keyof typeof en.warning, values?: Phrase['values']): Phrase =>
  phrase(`warning.${cause}`, values);
