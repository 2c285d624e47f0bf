import type { Line } from '../layout/line';
import { HeadingStyle, type Place } from './heading-style';
import { isKnownHeading, matchHeading, type SectionKind } from './headings';

export interface Section {
  kind: Place;
  heading?: string;
  lines: Line[];
}

/** A heading that shares its line with the section's first words, as in a table with a column of labels. */
function separateLabel(line: Line): Line[] {
  const tab = line.text.indexOf('\t');
  const label = line.text.slice(0, Math.max(tab, 0));
  if (line.bullet || label.endsWith(':') || !isKnownHeading(label)) return [line];
  return [
    { ...line, text: label },
    { ...line, text: line.text.slice(tab + 1), bold: false, startsColumn: false },
  ];
}

export function splitSections(laidOut: Line[]): Section[] {
  const lines = laidOut.flatMap(separateLabel);
  const style = new HeadingStyle(lines);
  let section: Section = { kind: 'top', lines: [] };
  const sections = [section];
  for (const [index, line] of lines.entries()) {
    const kind = style.kindAt(index, line.startsColumn ? 'top' : section.kind);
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
