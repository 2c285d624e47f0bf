import type { EducationEntry, ExperienceEntry, ParsedData } from '@muster/contracts';
import { matchesOf } from '../language/matches';
import type { Span } from '../language/sentences';

export type Setting =
  | { setting: 'title' | 'work'; role: ExperienceEntry }
  | { setting: 'education'; study: EducationEntry }
  | { setting: 'certification' | 'skills' | 'languages' | 'other' };

export interface Line extends Span {
  /** Without its bullet, like `start`. */
  text: string;
  bulleted: boolean;
  place: Setting;
}

/** Of roles, and of studies. No career has more. */
export const MAX_ENTRIES = 100;
/** How many lines a role's title, employer, place and dates can take. */
const HEAD_LINES = 4;

export function linesOf(text: string): Line[] {
  return matchesOf(text, /[^\n]+/g).map(({ 0: line, index }) => {
    const bulleted = line.startsWith('• ');
    const start = index + (bulleted ? 2 : 0);
    return {
      start,
      end: index + line.length,
      text: line.slice(start - index),
      bulleted,
      place: { setting: 'other' },
    };
  });
}

function linesIn(lines: Line[], source: Span | undefined): Line[] {
  if (!source) return [];
  let [first, last] = [0, lines.length];
  while (first < last) {
    const middle = (first + last) >> 1;
    if ((lines[middle]?.end ?? 0) <= source.start) first = middle + 1;
    else last = middle;
  }
  while ((lines[last]?.start ?? Infinity) < source.end) last += 1;
  return lines.slice(first, last);
}

/** Tells each line which part of the resume it is. */
export function placeLines(lines: Line[], parsed: ParsedData): void {
  const lists = [
    ['skills', parsed.skills],
    ['languages', parsed.languages],
    ['certification', [...parsed.certifications, ...parsed.licences]],
  ] as const;
  for (const [setting, entries] of lists)
    for (const { source } of entries)
      for (const line of linesIn(lines, source)) {
        // One licence among skills does not make certificates of them all.
        if (line.place.setting !== 'skills') line.place = { setting };
      }
  for (const study of parsed.education.slice(0, MAX_ENTRIES))
    for (const line of linesIn(lines, study.source)) line.place = { setting: 'education', study };
  // A summary that names a school is no course of study.
  for (const line of linesIn(lines, parsed.sources.summary)) line.place = { setting: 'other' };
  for (const role of parsed.experience.slice(0, MAX_ENTRIES)) {
    const body = new Set([...(role.description?.split('\n') ?? []), ...role.achievements]);
    let inHead = true;
    for (const [index, line] of linesIn(lines, role.source).entries()) {
      inHead &&= index === 0 || (index < HEAD_LINES && !line.bulleted && !body.has(line.text));
      line.place = { setting: inHead ? 'title' : 'work', role };
    }
  }
}

const MAX_HEADING_WORDS = 3;

/** A few loose words between an empty line and a section's first entry, such as "Training", show nothing. */
export const withoutHeadings = (lines: Line[]): Line[] =>
  lines.filter(({ text, start, bulleted, place }, index) => {
    const [before, after] = [lines[index - 1], lines[index + 1]];
    const opensSection = before && after && start - before.end > 1 && after.place.setting !== 'other';
    return (
      !opensSection || bulleted || place.setting !== 'other' || text.split(' ').length > MAX_HEADING_WORDS
    );
  });
