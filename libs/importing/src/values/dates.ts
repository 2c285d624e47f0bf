import { LANGUAGES, type DateOrder } from '@muster/contracts/plain';
import { DAY_MS, DAY_SECONDS } from '@muster/time';
import { keyOf } from './text';

/** Excel's number for 1 January 1970. */
const SERIAL_OF_1970 = 25_569;
const DAYS_TO_1904 = 1462;
const YEARS = { first: 1950, last: 2099 };

/** A date as it is written, before a zone is applied. */
export interface WrittenDate {
  /** The clock's reading, as if it were UTC's. */
  wallTime: number;
  offsetMinutes?: number;
}

/** One reading, or one for each order of day and month. An order under which it is no date is absent. */
export type Readings =
  { only: WrittenDate } | (Partial<Record<DateOrder, WrittenDate>> & { isDotted: boolean });

export const wallTimeOfSerial = (serial: number, is1904: boolean): number =>
  Math.round((serial + (is1904 ? DAYS_TO_1904 : 0) - SERIAL_OF_1970) * DAY_SECONDS) * 1000;

const ZONE_HOURS: Record<string, number> = {
  z: 0, utc: 0, gmt: 0, bst: 1, cet: 1, cest: 2, mez: 1, mesz: 2, eet: 2, eest: 3,
  est: -5, edt: -4, cst: -6, cdt: -5, mst: -7, mdt: -6, pst: -8, pdt: -7,
}; // prettier-ignore

const TIME = new RegExp(
  String.raw`(?:t|\s|^)(\d{1,2})(?:(?::|h\s?)(\d\d)(?::(\d\d)(?:[.,](\d{1,9}))?)?|(?=\s?[ap]\.?\s?m\b))\s?(?:([ap])\.?\s?m\b\.?|uhr|h\b)?` +
    String.raw`\s?(${Object.keys(ZONE_HOURS).join('|')})?\s?(?:([+-])(\d\d?):?(\d\d)?)?(?:\s?[([].{0,100}[)\]])?(?=\s|,|$)`,
);

function namesOf(unit: 'month' | 'weekday', dates: number[]): [string, number][] {
  return LANGUAGES.flatMap((language) => {
    const formats = (['long', 'short'] as const).map(
      (style) => new Intl.DateTimeFormat(language, { [unit]: style, timeZone: 'UTC' }),
    );
    return dates.flatMap((date, index) =>
      formats.map((format): [string, number] => [keyOf(format.format(date)), index + 1]),
    );
  });
}

const twelve = Array.from({ length: 12 }, (_, index) => index);
const MONTHS = new Map([
  ...namesOf(
    'month',
    twelve.map((month) => Date.UTC(2001, month)),
  ),
  ...Object.entries({ mrz: 3, maerz: 3, janner: 1, fev: 2, aou: 8, setiembre: 9 }),
]);
const FILLERS = new Set([
  ...namesOf(
    'weekday',
    twelve.slice(0, 7).map((day) => day * DAY_MS),
  ).map(([name]) => name),
  ...'de del of the le el am den at um a la las st nd rd th er tues thur thurs'.split(' '),
]);

type Time = { milliseconds: number; offsetMinutes?: number };

function timeOf([
  ,
  hours,
  minutes = '0',
  seconds = '0',
  fraction = '0',
  half,
  zone,
  sign,
  offsetHours,
  offsetRest = '0',
]: RegExpExecArray): Time | undefined {
  const hour = half && Number(hours) <= 12 ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours);
  if (hour > 24 || Number(minutes) > 59 || Number(seconds) > 60) return undefined;
  const named = zone === undefined ? undefined : (ZONE_HOURS[zone] ?? 0) * 60;
  return {
    milliseconds:
      ((hour * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000 +
      Number(fraction.padEnd(3, '0').slice(0, 3)),
    offsetMinutes: sign ? Number(`${sign}1`) * (Number(offsetHours) * 60 + Number(offsetRest)) : named,
  };
}

function dateOf(
  written: string,
  month: number,
  day: number,
  { milliseconds, offsetMinutes }: Time,
): WrittenDate | undefined {
  const year = Number(written) + (written.length !== 2 ? 0 : Number(written) < 50 ? 2000 : 1900);
  const start = new Date(Date.UTC(year, month - 1, day));
  const exists = start.getUTCMonth() === month - 1 && start.getUTCDate() === day;
  return exists && year >= YEARS.first && year <= YEARS.last
    ? { wallTime: start.getTime() + milliseconds, offsetMinutes }
    : undefined;
}

/** Excel's date numbers, Unix times in seconds or milliseconds, and 20260304. */
function fromNumber(text: string, is1904: boolean): WrittenDate | undefined {
  const value = Number(text.replace(',', '.'));
  if (/^\d{8}$/.test(text))
    return dateOf(text.slice(0, 4), Number(text.slice(4, 6)), Number(text.slice(6)), { milliseconds: 0 });
  if (value >= 18_264 && value < 73_000) return { wallTime: wallTimeOfSerial(value, is1904) };
  const milliseconds = value < 1e11 ? value * 1000 : value;
  return milliseconds >= 6e11 && milliseconds < 4e12
    ? { wallTime: Math.round(milliseconds), offsetMinutes: 0 }
    : undefined;
}

function fromWords(text: string, time: Time): WrittenDate | undefined {
  const parts = keyOf(text).match(/\d+|\p{L}+/gu) ?? [];
  // The last, since "mar" is also Tuesday.
  const month = parts.findLast((part) => MONTHS.has(part));
  const [one = '', other = '', ...more] = parts.filter((part) => /^\d/.test(part));
  const isAllKnown = parts.every((part) => /^\d/.test(part) || part === month || FILLERS.has(part));
  if (!month || !other || more.length > 0 || !isAllKnown) return undefined;
  const [day, year] = one.length === 4 ? [other, one] : [one, other];
  return dateOf(year, MONTHS.get(month) ?? 0, Number(day), time);
}

/** Undefined for what is no date in any order. */
export function readDate(cell: string, is1904 = false): Readings | undefined {
  const single = (only?: WrittenDate): Readings | undefined => only && { only };
  if (cell.length > 80) return undefined;
  if (/^\d+([.,]\d+)?$/.test(cell)) return single(fromNumber(cell, is1904));

  const lower = cell
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/^(\d{4})(\d\d)(\d\d)t(\d\d)(\d\d)(\d\d)/, '$1-$2-$3t$4:$5:$6');
  const clock = TIME.exec(lower);
  const time = clock ? timeOf(clock) : { milliseconds: 0 };
  if (!time) return undefined;
  const text = (clock ? lower.replace(clock[0], ' ') : lower).trim();

  const [, before, first, mark, second, third, after] =
    /^(\p{L}*)\.?,? ?(\d{1,4}) ?([-/. ]) ?(\d\d?) ?[-/. ] ?(\d{1,4})([\p{L} .,-]*)$/u.exec(text) ?? [];
  const isNumeric = keyOf(`${before} ${after}`)
    .split(' ')
    .every((word) => !word || FILLERS.has(word));
  if (!first || !third || !isNumeric) return single(fromWords(text, time));
  if (first.length === 4) return single(dateOf(first, Number(second), Number(third), time));

  const dmy = dateOf(third, Number(second), Number(first), time);
  const mdy = dateOf(third, Number(first), Number(second), time);
  if (Number(first) === Number(second) || !(dmy ?? mdy)) return single(dmy);
  return { dmy, mdy, isDotted: mark === '.' };
}
