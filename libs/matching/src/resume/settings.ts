import type { EducationEntry, ExperienceEntry, ParsedData } from '@muster/contracts';
import type { Span } from '../language/sentences';

export type Setting =
  | { setting: 'title' | 'work'; role: ExperienceEntry }
  | { setting: 'education'; study: EducationEntry }
  | { setting: 'certification' | 'skills' | 'other' };

interface Line extends Span {
  /** Without its bullet. */
  text: string;
  place?: Setting;
}

/** Of roles, of studies and of certificates. No career has more. */
export const MAX_ENTRIES = 100;
/** How many lines above its first achievement a role's title can stand. */
const HEAD_LINES = 5;
const MAX_HEAD_LENGTH = 250;

function linesOf(text: string): Line[] {
  return Array.from(text.matchAll(/[^\n]+/g), ({ 0: line, index }) => {
    const start = index + (line.startsWith('• ') ? 2 : 0);
    return { start, end: index + line.length, text: line.slice(start - index) };
  });
}

/** Hands out lines by their whole text, each one once and in order, and gives the index. */
function lineFinder(lines: Line[]): (text: string, place: Setting) => number[] {
  const free = new Map<string, [number, Line][]>();
  for (const entry of [...lines.entries()].reverse()) {
    const alike = free.get(entry[1].text) ?? [];
    alike.push(entry);
    free.set(entry[1].text, alike);
  }
  return (text, place) => {
    const [index, line] = free.get(text)?.pop() ?? [];
    if (index === undefined || !line) return [];
    line.place = place;
    return [index];
  };
}

/** Marks the first free line that holds the name, and says whether there was one. */
function placeName(lines: Line[], name: string | undefined, place: Setting): boolean {
  const line = lines.find(
    (line) => name && !line.place && line.text.length < MAX_HEAD_LENGTH && line.text.includes(name),
  );
  if (line) line.place = place;
  return line !== undefined;
}

/** Tells each line which part of the resume it is. Parsed fields are the resume's own words, so they can be found again. */
export function placedLinesOf(text: string, parsed: ParsedData): (Span & { place: Setting })[] {
  const lines = linesOf(text);
  const placeLine = lineFinder(lines);
  for (const paragraph of parsed.summary?.split('\n') ?? []) placeLine(paragraph, { setting: 'other' });

  const roles = parsed.experience.slice(0, MAX_ENTRIES).map((role) => {
    const body = [...(role.description?.split('\n') ?? []), ...role.achievements];
    const indexes = body.flatMap((paragraph) => placeLine(paragraph, { setting: 'work', role }));
    return { role, first: indexes.reduce((least, index) => Math.min(least, index), lines.length) };
  });
  for (const { name } of [...parsed.certifications, ...parsed.licences].slice(0, MAX_ENTRIES)) {
    const place = { setting: 'certification' } as const;
    // Several can share one line, which the first of them marks.
    const marked = lines.some((line) => line.place?.setting === place.setting && line.text.includes(name));
    if (placeLine(name, place).length === 0 && !marked) placeName(lines, name, place);
  }
  for (const { role, first } of roles) {
    const above = first < lines.length ? lines.slice(Math.max(first - HEAD_LINES, 0), first).reverse() : [];
    const [name, place] = [role.title ?? role.company, { setting: 'title', role } as const];
    if (!placeName(above, name, place)) placeName(lines, name, place);
  }
  // From the end, since letters after the name at the top repeat a degree.
  for (const study of parsed.education.slice(0, MAX_ENTRIES).reverse()) {
    placeName(lines.toReversed(), study.degree ?? study.institution, { setting: 'education', study });
  }

  const skills = new Set(parsed.skills.map(({ name }) => name));
  const listsSkills = (line: string): boolean =>
    line.split(/[,;:|•·\t]/).some((item) => skills.has(item.trim()));
  return lines.map(({ start, end, text, place }) => ({
    start,
    end,
    place: place ?? { setting: listsSkills(text) ? 'skills' : 'other' },
  }));
}
