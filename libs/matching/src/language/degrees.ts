import type { EducationLevel } from '@muster/contracts';

const word = (pattern: string, flags: string): RegExp =>
  new RegExp(`(?<![\\p{L}.])(?:${pattern})(?!\\p{L})`, flags);

/** Two capitals can be a state or a product ("MA", "MS Excel"), so they need dots, or a subject after them. */
const initials = (pairs: string[]): string =>
  pairs
    .map(
      ([first, second]) =>
        `${first}\\.${second}\\.?|${first}${second}(?= in | or |/[BM]| degree)|(?<=[BM][AS](?:/| or ))${first}${second}`,
    )
    .join('|');

const NAMES: Record<EducationLevel, [words: string, letters: string]> = {
  'high-school': [
    'high[ -]school|secondary (?:school|education)|a[ -]levels|abitur|baccalauréat|bachillerato',
    'GED|GCSEs?',
  ],
  associate: [
    "associate['’]?s? (?:degree|of|in)|associate['’]s|foundation degree|two-year degree",
    `${initials(['AA', 'AS'])}|A\\.?A\\.?S|ADN|ASN|HND|BTS|DUT`,
  ],
  bachelor: [
    "bachelor(?:['’]?s)?|(?:undergraduate|university|college|four-year|4-year) degree|licenciatura|bacharelado|grado en|laurea|学士|本科",
    `${initials(['BA', 'BS', 'BE'])}|B\\.?(?:Sc|Eng|Ed|Com|Tech|Arch|S\\.?N|ScN|B\\.?A|F\\.?A)|LL\\.?B`,
  ],
  master: [
    "master['’]s|masters|master (?:of|in|en|degree)|(?:post)?graduate degree|maestría|máster|mestrado|laurea magistrale|硕士",
    `${initials(['MA', 'MS'])}|M\\.?(?:Sc|Eng|Ed|Tech|Phil|Acc|S\\.?[NW]|B\\.?A|F\\.?A|P\\.?H)|LL\\.?M`,
  ],
  phd: ['ph\\.? ?d|doctora(?:te?|l|do)|doctor of|juris doctor|博士', 'D\\.?Phil|Ed\\.?D|DNP|J\\.D|M\\.D'],
};

const PATTERNS = Object.entries(NAMES).flatMap(([level, [words, letters]]) =>
  [word(words, 'iu'), word(letters, 'u')].map((pattern) => ({ level: level as EducationLevel, pattern })),
);

/** The levels that the text names, from lowest to highest. */
export const degreesIn = (text: string): { level: EducationLevel; start: number; end: number }[] =>
  PATTERNS.flatMap(({ level, pattern }) => {
    const match = pattern.exec(text);
    return match ? [{ level, start: match.index, end: match.index + match[0].length }] : [];
  });
