import type { ParsedData } from '@muster/contracts';
import { fold, trimSeparators, wordSet, wordsOf } from '../layout/words';
import type { PlacedLine, Section } from '../sections/split';
import { isLevel } from './levels';
import { distinct } from './spans';

type Language = ParsedData['languages'][number];

const CODES =
  wordSet(`af am ar az be bg bn bs ca ceb cs cy da de el en es et eu fa fi fil fr ga gl gu ha he hi hr ht hu hy id ig
  is it ja ka kk km kn ko ku la lb lo lt lv mi mk ml mn mr ms mt my ne nl no or pa pl ps pt ro ru si sk sl sn so sq sr sv sw
  ta te th ti tr uk ur uz vi wo xh yo yue zh zu`);
const WRITTEN_IN = ['en', 'es', 'fr', 'de', 'pt', 'it', 'nl', 'pl', 'sv', 'ro', 'tr', 'ru', 'zh'];

const NAMES = new Set([
  ...WRITTEN_IN.flatMap((locale) => {
    const names = new Intl.DisplayNames(locale, { type: 'language', fallback: 'none' });
    return [...CODES].map((code) => fold(names.of(code) ?? code));
  }),
  ...wordSet(
    'mandarin mandarim tagalog farsi bengali castellano valenciano flemish twi asl bsl auslan libras 英文',
  ),
]);

const ABOUT_LANGUAGES =
  /langu|idioma|lengua|lingu|sprach|talen\b|jezyk|sprak|sprog|limbi|diller|язык|语言|tongue|speaks?\b|^fluent in/;
const WORD = /(?:(?:American|British) )?Sign Language|Mandarin Chinese|(?:Haitian )?Creole|[\p{L}\p{M}]+/giu;
const MAX_LENGTH = 300;

export const isLanguage = (name: string): boolean =>
  NAMES.has(fold(name)) || /sign language$|creole$|^mandarin chinese$/i.test(name);

/** The level that opens the text, as in ": fluent, …" or " (B2)". */
function levelAfter(text: string): string | undefined {
  const [, aside] = /^\s?\(([^()]{1,50})\)/.exec(text) ?? [];
  const [first = ''] = trimSeparators(text).split(/[,;|•·\t]|\.$/, 1);
  return [aside, trimSeparators(first), first.split(/ ?[(–-] ?/, 1)[0]].find(
    (level) => level && isLevel(level),
  );
}

/** The level that leads up to a name, as in "fluent in" or "Mother tongue(s):". */
function levelBefore(text: string): string | undefined {
  const level = trimSeparators((text.split(/[,;|•·.] | and /).at(-1) ?? '').replace(/\(s\)| in $/g, ''));
  return isLevel(level) ? level : undefined;
}

function languagesIn(line: PlacedLine, next: PlacedLine | undefined, vouched: boolean): Language[] {
  const { text, start } = line;
  const names = [...text.matchAll(WORD)].filter(([word]) => isLanguage(word));
  return names.flatMap(({ 0: name, index }, order) => {
    const previous = names[order - 1];
    const before = text.slice(previous ? previous.index + previous[0].length : 0, index);
    const after = text.slice(index + name.length, names[order + 1]?.index);
    const below = text === name && next && isLevel(next.text) ? next.text : undefined;
    const level =
      levelAfter(after) ??
      below ??
      (previous && !/[,;.] | and /.test(before) ? undefined : levelBefore(before));
    // "French polishing" is a skill.
    const standsAlone = wordsOf(after.split(/[,;|•·\t(/]| and /, 1)[0] ?? '').length === 0;
    const opensItem = /(?:^|[,;:|•·\t/&]| and) ?$/.test(before.slice(-6));
    if (!level && !(vouched ? standsAlone || opensItem : standsAlone && opensItem)) return [];
    return [{ name, level, source: { start: start + index, end: start + index + name.length } }];
  });
}

export function readLanguages(sections: Section[]): Language[] {
  const found = sections
    .filter(({ kind }) => kind !== 'experience' && kind !== 'references')
    .flatMap(({ kind, heading = '', lines }) => {
      const headed = ABOUT_LANGUAGES.test(fold(heading));
      return lines.flatMap((line, index) => {
        if (line.text.length > MAX_LENGTH) return [];
        const vouched = headed || ABOUT_LANGUAGES.test(fold(line.text.slice(0, 40)));
        return vouched || kind === 'skills' ? languagesIn(line, lines[index + 1], vouched) : [];
      });
    });
  return distinct(found, ({ name }) => fold(name));
}
