import { fold } from '../layout/words';

export interface Period {
  /** `yyyy-MM` or `yyyy`. */
  start: string;
  /** Likewise, or `Present`. A lone date has none. */
  end?: string;
  /** The text on either side of it. */
  before: string;
  after: string;
}

const LANGUAGES = ['en', 'es', 'fr', 'de', 'pt', 'it', 'nl'];

const MONTH_NAMES = LANGUAGES.flatMap((language) =>
  (['long', 'short'] as const).flatMap((month) => {
    const { format } = new Intl.DateTimeFormat(language, { month, timeZone: 'UTC' });
    return Array.from({ length: 12 }, (_, index): [string, number] => [
      format(Date.UTC(2000, index)).replace('.', '').toLowerCase(),
      index + 1,
    ]);
  }),
);
const MONTHS = new Map([...MONTH_NAMES, ...MONTH_NAMES.map(([name, month]) => [fold(name), month] as const)]);

const MONTH = `(?:${[...MONTHS.keys(), 'spring', 'summer', 'fall', 'autumn', 'winter'].join('|')})\\.?`;
const YEAR = '(?:19[5-9]\\d|20[0-4]\\d)';
const MONTH_NUMBER = '(?:1[0-2]|0?[1-9])';
const DAY = '[0-3]?\\d(?:st|nd|rd|th)?';
const DATE = `(?:${[
  `(?:${DAY}\\.? )?${MONTH}(?: ${DAY},)?(?:,? | de |[/-])?(?:${YEAR}|['’]\\d\\d)`,
  `(?:[0-3]?\\d[./]){0,1}[0-3]?\\d ?[./] ?${YEAR}`,
  `(?:0[1-9]|1[0-2])-${YEAR}`,
  `${YEAR} ?年(?: ?${MONTH_NUMBER} ?月)?`,
  `${YEAR}[./-](?:0[1-9]|1[0-2])(?:[./-][0-3]\\d)?(?![\\d/.])`,
  YEAR,
].join('|')})`;
const SHORT_DATE = `${MONTH_NUMBER}/\\d\\d`;
const PRESENT = `(?:presente?|présent|current(?:ly)?|now|today|date|ongoing|actualidad|actual(?:mente)?|atual(?:mente)?|hoy|aujourd['’]hui|heute|aktuell|oggi|attuale|heden|至今|现在)`;
const UNTIL = '(?:\\s?[-–—−~→]{1,2}\\s?|\\s(?:to|until|till|through|a|à|al|au|bis|até|tot|hasta)\\s)';
const SINCE = '(?:since|seit|depuis|desde|dal|sinds)';

const period = (pattern: string): RegExp =>
  new RegExp(`(?<![\\p{L}\\d$€£#])${pattern}(?![\\p{L}\\d%+])`, 'iu');
/** From the most telling to the least. */
const PATTERNS = [
  period(
    `(?:from )?(?<start>${DATE}|${SHORT_DATE}|${MONTH})${UNTIL}(?<end>${DATE}|${SHORT_DATE}|${PRESENT})`,
  ),
  period(`(?<start>${YEAR})[-–/](?<end>\\d\\d)`),
  period(`(?<start>${DATE})\\s(?<end>${PRESENT})`),
  period(`(?<since>${SINCE}) (?<start>${DATE})`),
  period(`(?<start>${DATE})`),
];
const IS_PRESENT = new RegExp(`^${PRESENT}$`, 'iu');

function yearOf(date: string): string | undefined {
  const short = /(?:^|['’/])(\d\d)$/.exec(date)?.[1];
  return /\d{4}/.exec(date)?.[0] ?? (short && `${Number(short) < 50 ? 20 : 19}${short}`);
}

function monthOf(date: string): number | undefined {
  const name = /\p{Script=Latin}{3,}/u.exec(date.toLowerCase());
  if (name) return MONTHS.get(name[0]);
  const numbers = (date.match(/\d+/g) ?? []).map(Number);
  if (numbers.length < 2) return undefined;
  const [first = 0, second = 0] = numbers;
  if (first > 31) return second;
  if (numbers.length === 2) return first <= 12 ? first : undefined;
  // 03/04/2020 is March or April, depending on the country, so it gives no month.
  if (date.includes('.') || first > 12 || first === second) return second <= 12 ? second : undefined;
  return second > 12 ? first : undefined;
}

function normalise(date: string, year: string): string {
  const month = monthOf(date);
  return month ? `${year}-${String(month).padStart(2, '0')}` : year;
}

/** No line of dates is longer, and the limit keeps a long paragraph cheap. */
const MAX_LENGTH = 300;

export function findPeriod(text: string): Period | undefined {
  if (!/(?:19|20|['’/])\d\d/.test(text)) return undefined;
  for (const pattern of PATTERNS) {
    const match = pattern.exec(text.slice(0, MAX_LENGTH));
    const { start = '', end, since } = match?.groups ?? {};
    const endYear = end && yearOf(end);
    const startYear = yearOf(start) ?? endYear;
    if (!match || !startYear || (endYear && endYear < startYear)) continue;
    const ongoing = since !== undefined || IS_PRESENT.test(end ?? '');
    return {
      start: normalise(start, startYear),
      end: ongoing ? 'Present' : end && endYear && normalise(end, endYear),
      before: text.slice(0, match.index),
      after: text.slice(match.index + match[0].length),
    };
  }
  return undefined;
}
