import { fold } from '../layout/words';
import { namesOrganisation, namesRole } from './likeness';
import { FROM, MONTHS, PRESENT, SEASONS, SINCE, UNTIL } from './vocabulary/dates';
import { namesDegree, namesSchool } from './vocabulary/studies';

export interface Period {
  /** `yyyy-MM` or `yyyy`. */
  start: string;
  /** Likewise, or `Present`. A lone date has none. */
  end?: string;
  /** The text on either side of it. */
  before: string;
  after: string;
}

/** Stands for each letter of a month or a season, so that the patterns need not list a thousand names. */
const MONTH_MARK = '\uE001';
const WORD = /[\p{L}\p{M}]+/gu;

/** Lower case without accents and with months marked, at the same length, so that positions hold. */
const masked = (text: string): string =>
  text.replace(WORD, (word) => {
    const folded = fold(word);
    if (MONTHS.has(folded) || SEASONS.has(folded)) return MONTH_MARK.repeat(word.length);
    return folded.length === word.length ? folded : word;
  });

const MONTH = `${MONTH_MARK}{3,14}\\.?`;
const YEAR = '(?:19[5-9]\\d|20[0-4]\\d)';
const MONTH_NUMBER = '(?:1[0-2]|0?[1-9])';
const DAY = '[0-3]?\\d(?:st|nd|rd|th|er|º)?';
const DATE = `(?:${[
  `(?:${DAY}(?:\\.? ?| de | of |[/-]))?${MONTH}(?: ${DAY},? (?=\\d{4}))?(?:,? ?| del? | of | ?[/–-] ?)(?:${YEAR}|['’‘] ?\\d\\d(?:\\d\\d)?)`,
  `(?:[0-3]?\\d[./] ?)?[0-3]?\\d ?[./] ?${YEAR}`,
  `(?:[0-3]?\\d-)?[0-3]?\\d-${YEAR}`,
  `${YEAR} ?[年년](?: ?${MONTH_NUMBER} ?[月월])?`,
  `${YEAR}(?:[./-]0[1-9]|[./-]1[0-2]|[./][1-9])(?:[./-][0-3]\\d)?(?![\\d/]|\\.\\d)`,
  YEAR,
].join('|')})(?: ?[rг]\\.)?`;
/** Forms that are dates only at the ends of a span. */
const END = `(?:${YEAR}\\.? ${MONTH}(?! ?\\d)|${DATE}|(?:[0-3]?\\d[./])?[0-3]?\\d/\\d\\d|(?:[0-3]\\d\\.)?[01]\\d\\.\\d\\d|(?:${DAY}[ -])?${MONTH}[ /-]?\\d\\d|['’‘]\\d\\d)`;
const ANY_WORD = '[a-zß-ӿ]{2,12}';
const DASH = '[-–—−‒―~〜→>]';
const TO = `(?:\\s?${DASH}{1,2}\\s?(?:(?:${UNTIL}) )?|\\s(?:${UNTIL})\\s|\\s?[至到]\\s?)`;

const period = (pattern: string): RegExp =>
  new RegExp(`(?<![a-z\\d$€£#${MONTH_MARK}])${pattern}(?![a-zа-я\\d%+@${MONTH_MARK}])`);
/** From the most telling to the least. */
const PATTERNS = [
  period(`(?:(?:${FROM}):? )?(?<start>${END}|${MONTH})${TO}(?:(?<end>${END})|(?<ongoing>${PRESENT}))`),
  period(`(?<start>0[1-9]|1[0-2])${TO}(?<end>${MONTH_NUMBER}[./]${YEAR})`),
  period(`(?<start>${YEAR}) ?[-–/] ?(?<end>\\d\\d)(?![./-]\\d)`),
  period(`(?<start>${DATE})(?:\\s| ?/ ?)?(?<ongoing>${PRESENT}|onwards?)`),
  period(`(?<start>${DATE})(?:\\s| ?/ ?)(?<end>${DATE})`),
  period(`(?<start>${MONTH} ${YEAR})(?:, ${YEAR}){0,4}(?:,| &|,? and) (?<end>${YEAR})`),
  period(
    `(?<start>${DATE}) ?${DASH} ?(?<ongoing>(?<unknown>${ANY_WORD}(?: ${ANY_WORD})?))(?=$|[\\t)\\]]| [|·])`,
  ),
  period(`(?<ongoing>${SINCE}) (?<start>${END})`),
  period(`(?<start>${DATE})(?<ongoing> ?${DASH}(?: ?(?:…|\\.{3}))?(?=$|\\t|\\)| [|·]))?`),
];

function yearOf(date: string): string | undefined {
  const short = /[^\d](\d\d)$|^(\d\d)$/.exec(date)?.slice(1).join('');
  return /\d{4}/.exec(date)?.[0] ?? (short && `${Number(short) < 50 ? 20 : 19}${short}`);
}

const numbersIn = (date: string): number[] => (date.match(/\d+/g) ?? []).map(Number);

/** 03/04/2020 is March or April, depending on the country, so it gives no month unless its partner tells. */
function monthOf(date: string, partner = ''): number | undefined {
  const named = date.match(WORD)?.find((word) => MONTHS.has(fold(word)));
  if (named) return MONTHS.get(fold(named));
  const numbers = numbersIn(date);
  const [first = 0, second = 0] = numbers;
  if (first > 31) return second || undefined;
  if (numbers.length < 3) return first <= 12 && /^\d\d?(?:$| ?[./-] ?\d)/.test(date) ? first : undefined;
  const [otherFirst = 0, otherSecond = 0, otherYear] = numbersIn(partner);
  if (second > 12) return first <= 12 ? first : undefined;
  if (date.includes('.') || first > 12 || first === second || (otherYear && otherFirst > 12)) return second;
  return otherYear && otherSecond > 12 ? first : undefined;
}

const dateOf = (year: string, month?: number): string =>
  month ? `${year}-${String(month).padStart(2, '0')}` : year;

/** Words after "2022 –" mean "present" in a language that is not known, unless they could be the entry's own. */
function standsForPresent(words: string, before: string, after: string): boolean {
  if (namesRole(words) || namesOrganisation(words) || namesDegree(words) || namesSchool(words)) return false;
  return (
    !/\p{Lu}/u.test(words) ||
    (!words.includes(' ') && (/[\t([]$/.test(before) || (before === '' && after.startsWith('\t'))))
  );
}

const DATE_WORDS = new RegExp(
  `^(?:(?:${MONTH_MARK}+|\\d+|${PRESENT}|${UNTIL}|${SINCE}|${FROM}|la|o|ce|en|in|jour|cours|corso)(?:[^\\p{L}\\d${MONTH_MARK}]+|$)){1,8}$`,
  'u',
);

/** Whether it could be a piece of a span of dates, such as "2015 to" or "December". */
export const isDateFragment = (text: string): boolean =>
  text.length < 40 && DATE_WORDS.test(masked(text).replace(/^[-–—] ?/, ''));

/** No line of dates is longer, and the limit keeps a long paragraph cheap. */
const MAX_LENGTH = 300;
const HAS_YEAR = /(?:19|20)\d\d|['’‘/]\d\d|[a-z]-\d\d\b|\d\d ?(?:[-–—]|to )/i;

export function findPeriod(text: string): Period | undefined {
  if (!HAS_YEAR.test(text)) return undefined;
  const mask = masked(text.slice(0, MAX_LENGTH));
  for (const pattern of PATTERNS) {
    const match = pattern.exec(mask);
    if (!match?.groups) continue;
    const { start: startMask = '', end: endMask = '', ongoing, unknown } = match.groups;
    const stop = match.index + match[0].length;
    if (
      unknown &&
      !standsForPresent(text.slice(stop - unknown.length, stop), text.slice(0, match.index), text.slice(stop))
    )
      continue;
    const from = mask.indexOf(startMask, match.index);
    const start = text.slice(from, from + startMask.length);
    const end = text.slice(stop - endMask.length, stop);
    const endYear = yearOf(end);
    const startYear = (start.length > 2 ? yearOf(start) : undefined) ?? endYear;
    if (!startYear || (endYear && endYear < startYear)) continue;
    return {
      start: dateOf(startYear, monthOf(start, end)),
      end: ongoing ? 'Present' : endYear && dateOf(endYear, end.length > 2 ? monthOf(end, start) : undefined),
      before: text.slice(0, match.index),
      after: text.slice(stop),
    };
  }
  return undefined;
}
