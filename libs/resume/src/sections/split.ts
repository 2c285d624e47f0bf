import { findPeriod } from '../fields/dates';
import type { Line } from '../layout/line';
import { isCapitals } from '../layout/words';
import { isKnownHeading, matchHeading, type SectionKind } from './headings';

export interface Section {
  /** `top` is whatever stands above a column's first heading. */
  kind: SectionKind | 'top';
  heading?: string;
  lines: Line[];
}

const MAIN_KINDS = new Set<SectionKind | undefined>(['experience', 'education', 'skills', 'summary']);

/** A heading that shares its line with the section's first words, as in a table with a column of labels. */
function separateLabel(line: Line): Line[] {
  const tab = line.text.indexOf('\t');
  const label = line.text.slice(0, Math.max(tab, 0));
  if (line.bullet || label.endsWith(':') || !isKnownHeading(label)) return [line];
  return [
    { ...line, text: label },
    { ...line, text: line.text.slice(tab + 1), bold: false, size: 0, startsColumn: false },
  ];
}

const prominence = ({ size, bold, text }: Line): number => size + Number(bold) + Number(isCapitals(text));

function bodySizeOf(lines: Line[]): number {
  const characters = new Map<number, number>();
  for (const { size, text } of lines) characters.set(size, (characters.get(size) ?? 0) + text.length);
  return [...characters].sort(([, a], [, b]) => b - a)[0]?.[0] ?? 0;
}

/** Learns how this document's headings look from those that are beyond doubt, and judges other lines by that. */
function headingReader(lines: Line[]): (index: number, current: Section['kind']) => SectionKind | undefined {
  const bodySize = bodySizeOf(lines);
  const sure = lines
    .filter(({ text, bullet }) => !bullet && isKnownHeading(text) && MAIN_KINDS.has(matchHeading(text)?.kind))
    .sort((a, b) => prominence(b) - prominence(a));
  const model = sure[Math.floor((sure.length - 1) / 2)];
  const standsOut = (line: Line): boolean => line.size > bodySize + 0.4 || line.bold || isCapitals(line.text);
  const looksLikeModel = (line: Line): boolean =>
    !model ||
    (Math.abs(line.size - model.size) < 0.3 &&
      line.bold === model.bold &&
      isCapitals(line.text) === isCapitals(model.text));
  const headsEntry = (index: number): boolean =>
    lines.slice(index + 1, index + 3).some(({ text }) => findPeriod(text));

  return (index, current) => {
    const line = lines[index];
    if (!line) return undefined;
    const match = matchHeading(line.text);
    if (line.bullet && !(match?.certain && standsOut(line) && looksLikeModel(line))) return undefined;
    if (match?.certain) {
      // "Achievements" or "Tools" in smaller type is a label inside a job, and "Leadership" in a list is a skill.
      const lesser = model && prominence(line) < prominence(model) - 0.3 && !looksLikeModel(line);
      const minor = match.kind === 'other' || (match.kind === 'skills' && !/skills/i.test(line.text));
      if (!model || !standsOut(model))
        return minor && current === 'experience' && line.text.endsWith(':') ? undefined : match.kind;
      return lesser &&
        (current === 'skills'
          ? !standsOut(line)
          : (minor && current === 'experience') || (!standsOut(line) && current === 'education'))
        ? undefined
        : match.kind;
    }
    if (!standsOut(line) || !looksLikeModel(line) || index === 0) return undefined;
    const inEntries = current === 'experience' || current === 'education';
    const larger = line.size > bodySize + 0.9;
    if (match)
      return larger || isCapitals(line.text) || !inEntries || match.kind === 'experience'
        ? match.kind
        : undefined;
    const short = /^\p{L}[\p{L} &'’/]{2,35}:?$/u.test(line.text);
    const distinct = larger || (line.bold && isCapitals(line.text));
    return model && short && distinct && current !== 'top' && !(inEntries && headsEntry(index))
      ? 'other'
      : undefined;
  };
}

export function splitSections(laidOut: Line[]): Section[] {
  const lines = laidOut.flatMap(separateLabel);
  const headingAt = headingReader(lines);
  let section: Section = { kind: 'top', lines: [] };
  const sections = [section];
  for (const [index, line] of lines.entries()) {
    const kind = headingAt(index, line.startsColumn ? 'top' : section.kind);
    if (kind || line.startsColumn) {
      section = kind ? { kind, heading: line.text, lines: [] } : { kind: 'top', lines: [] };
      sections.push(section);
    }
    if (!kind) section.lines.push(line);
  }
  return sections.filter(({ heading, lines }) => heading ?? lines.length > 0);
}

export const linesIn = (sections: Section[], ...kinds: Section['kind'][]): Line[] =>
  sections.filter(({ kind }) => kinds.includes(kind)).flatMap(({ lines }) => lines);

/** The lines of a kind's sections, and what follows its label elsewhere, as in "Skills: welding, brazing". */
export function linesAbout(sections: Section[], wanted: SectionKind): Line[] {
  return sections.flatMap(({ kind, lines }) => {
    if (kind === wanted) return lines;
    return lines.flatMap((line) => {
      const [labelled, label = ''] = /^([^:]{2,40}):\s/.exec(line.text) ?? [];
      const match = matchHeading(label);
      return labelled && match?.certain && match.kind === wanted
        ? [{ ...line, text: line.text.slice(labelled.length) }]
        : [];
    });
  });
}

export const textOf = (sections: Section[]): string =>
  sections
    .map(({ heading, lines }) =>
      [...(heading ? [heading] : []), ...lines.map(({ text, bullet }) => (bullet ? `• ${text}` : text))].join(
        '\n',
      ),
    )
    .join('\n\n');
