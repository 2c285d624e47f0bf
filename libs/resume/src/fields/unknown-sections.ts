import type { Section } from '../sections/split';
import { splitEntries, type Entry } from './entries';
import { namesRole } from './likeness';
import { namesDegree, namesSchool } from './vocabulary/studies';

const wordsAtHead = ({ head }: Entry): string[] => head.flatMap(({ names }) => names.map(({ text }) => text));

function isStudy(entry: Entry): boolean {
  const names = wordsAtHead(entry);
  const [degree, school] = [names.some(namesDegree), names.some(namesSchool)];
  return (
    (degree && school) || ((degree || school) && !names.some((name) => !namesSchool(name) && namesRole(name)))
  );
}

const isJob = (entry: Entry): boolean =>
  entry.period?.end !== undefined && wordsAtHead(entry).flatMap((name) => name.split(', ')).length >= 2;

const mostly = (entries: Entry[], test: (entry: Entry) => boolean): boolean =>
  entries.length > 0 && 2 * entries.filter(test).length >= entries.length;

/** Where no heading says so, the studies and the jobs are the first sections whose entries look like them. */
export function withKindsGuessed(sections: Section[]): Section[] {
  const missing = new Set(
    (['education', 'experience'] as const).filter(
      (wanted) => !sections.some(({ kind, lines }) => kind === wanted && lines.length > 0),
    ),
  );
  return sections.map((section) => {
    if (section.kind !== 'unknown' || missing.size === 0) return section;
    const entries = splitEntries(section.lines);
    const studies =
      mostly(entries, isStudy) &&
      entries.every(({ body }) => body.filter(({ line }) => line.bullet).length < 3);
    const kind = studies ? 'education' : mostly(entries, isJob) ? 'experience' : undefined;
    return kind && missing.delete(kind) ? { ...section, kind } : section;
  });
}
