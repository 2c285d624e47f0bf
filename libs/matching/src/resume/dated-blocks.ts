import type { EducationEntry, ExperienceEntry, ParsedData } from '@muster/contracts';
import { degreesIn } from '../language/degrees';
import { fold } from '../language/tokens';
import type { Line } from './settings';

const DATE = '(?:(\\d\\d?)[./])?((?:19|20)\\d\\d)(?:[./年] ?(\\d\\d?)(?!\\d)月?)?年?';
/** Any word, or none, in place of the second date says "until now". */
const PERIOD = new RegExp(
  `(?<!\\d)${DATE}\\.? ?(?:r\\.|г\\.)? ?[-–—~〜～→] ?(?:(?:[\\p{L}\\p{M}.]+ )?${DATE}|[\\p{L}\\p{M}.]*)`,
  'u',
);
const LONE_YEAR = /(?:^|\t|, )(?:19|20)\d\d(?:$|\t)/;
const SCHOOL =
  /univer[sz]|uniwer|s[ck]h?[ou]+l[aeo]?\b|szkol|skola|gymnasi|lice[uo]|lyce|technikum|politech|a[ck]adem|college|fa[ck]ult|yliopisto|koulu|opisto|iskola|egyetem|lisesi|okulu|универс|універс|колледж|техникум|училищ|школа|институт|πανεπιστ|جامعة|大学|学院|学校|대학/;
const MAX_HEAD_LENGTH = 120;
const MAX_HEADING_WORDS = 4;

const isShort = (line: Line | undefined): line is Line =>
  line !== undefined &&
  !line.bulleted &&
  line.text.length <= MAX_HEAD_LENGTH &&
  !/\p{Ll}{4}[.。]$/u.test(line.text);
const isAnchor = (line: Line | undefined): boolean =>
  isShort(line) && (PERIOD.test(line.text) || LONE_YEAR.test(line.text));
const isInCapitals = ({ text }: Line): boolean => /\p{Lu}{4}/u.test(text) && !/\p{Ll}/u.test(text);
const wordsBesideDates = ({ text }: Line): string =>
  text
    .replace(PERIOD, '\t')
    .replace(LONE_YEAR, '\t')
    .replace(/^[\s,|:()–-]+|[\s,|:()–-]+$/g, '');

const dateOf = (year: string, month?: string): string =>
  month && Number(month) <= 12 ? `${year}-${month.padStart(2, '0')}` : year;

function datesOf({ text }: Line): Pick<ExperienceEntry, 'startDate' | 'endDate'> {
  const [, monthBefore, year, monthAfter, endMonthBefore, endYear, endMonthAfter] = PERIOD.exec(text) ?? [];
  if (!year) return { startDate: /\d{4}/.exec(text)?.[0] };
  return {
    startDate: dateOf(year, monthBefore ?? monthAfter),
    endDate: endYear ? dateOf(endYear, endMonthBefore ?? endMonthAfter) : 'Present',
  };
}

/** The lines around a date that name the work and the employer. */
function headAround(lines: Line[], index: number, taken: number): [first: number, last: number] {
  const isPart = (at: number): boolean =>
    at >= taken && isShort(lines[at]) && !isAnchor(lines[at]) && !isInCapitals(lines[at] as Line);
  const parts = wordsBesideDates(lines[index] as Line)
    .split(/\t|, | [|–—-] /)
    .filter((part) => /\p{L}{2}/u.test(part)).length;
  if (parts >= 2) return [index, index];
  if (isPart(index + 1) && (parts === 1 || !isPart(index - 1)))
    return [index, index + (parts === 0 && isPart(index + 2) ? 2 : 1)];
  if (!isPart(index - 1)) return [index, index];
  return [index - (parts === 0 && isPart(index - 2) ? 2 : 1), index];
}

const looksLikeHeading = (line: Line): boolean =>
  isShort(line) &&
  (isInCapitals(line) ||
    (line.text.split(' ').length <= MAX_HEADING_WORDS && !/[,.]/.test(line.text)) ||
    /^[^:]{2,25}:/.test(line.text));

/** Roles and studies by their shape alone, for a resume whose headings the reader does not know: a date, a name, some lines. */
export function datedBlocksOf(lines: Line[]): Pick<ParsedData, 'experience' | 'education'> {
  const heads: { anchor: Line; first: number; last: number }[] = [];
  for (const [index, anchor] of lines.entries()) {
    if (!isAnchor(anchor)) continue;
    const [first, last] = headAround(lines, index, (heads.at(-1)?.last ?? -1) + 1);
    heads.push({ anchor, first, last });
  }
  const [experience, education]: [ExperienceEntry[], EducationEntry[]] = [[], []];
  for (const [index, { anchor, first, last }] of heads.entries()) {
    const head = lines.slice(first, last + 1);
    const following = lines.slice(last + 1, heads[index + 1]?.first);
    const end = following.findIndex(looksLikeHeading);
    const body = end < 0 ? following : following.slice(0, end);
    const [name, place] = head
      .flatMap((line) => wordsBesideDates(line).split(/\t+|, | [|–—-] /))
      .filter(Boolean);
    const source = { start: head[0]?.start ?? 0, end: (body.at(-1) ?? head.at(-1))?.end ?? 0 };
    const words = head.map(({ text }) => text).join(' ');
    const dates = datesOf(anchor);
    const achievements = body.map(({ text }) => text);
    const isStudy =
      body.length === 0 && (!dates.endDate || SCHOOL.test(fold(words)) || degreesIn(words).length > 0);
    if (isStudy) education.push({ degree: name, institution: place, achievements, source });
    else experience.push({ title: name, company: place, ...dates, achievements, source });
  }
  return { experience, education };
}
