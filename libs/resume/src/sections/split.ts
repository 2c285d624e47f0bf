import { labelOf } from '../fields/vocabulary/labels';
import type { Line } from '../layout/line';
import { isCapitals } from '../layout/words';
import { HeadingStyle, type Place } from './heading-style';
import type { SectionKind } from './heading-words';
import { isKnownHeading, matchHeading } from './headings';

export interface PlacedLine extends Line {
  /** Where its words begin in the resume's text. */
  start: number;
}

export interface Section {
  kind: Place;
  heading?: string;
  /** Where its heading begins in the resume's text. */
  start?: number;
  lines: PlacedLine[];
}

const BULLET = '• ';

const isMainHeading = (text: string): boolean =>
  isKnownHeading(text) &&
  !/^(?:work|career|academic|volunteer|voluntary|additional|leadership|educational)$/i.test(text);

/** A heading that shares its line with the section's first words, as in a table with a column of labels. */
function separateLabel(line: Line): Line[] {
  const tab = line.text.indexOf('\t');
  const label = line.text.slice(0, Math.max(tab, 0));
  if (line.bullet || label.endsWith(':') || !isKnownHeading(label) || labelOf(label)) return [line];
  return [
    { ...line, text: label },
    { ...line, text: line.text.slice(tab + 1), bold: false, startsColumn: false },
  ];
}

/** A narrow column sets "Volunteer" above "Experience". */
function joinWrappedHeadings(lines: Line[]): Line[] {
  const joined: Line[] = [];
  for (const line of lines) {
    const last = joined.at(-1);
    const alike =
      last &&
      !line.bullet &&
      !line.startsColumn &&
      last.size === line.size &&
      last.bold === line.bold &&
      isCapitals(last.text) === isCapitals(line.text);
    const text =
      alike && (line.bold || line.size >= 12 || isCapitals(line.text) || /^\p{Ll}/u.test(line.text))
        ? `${last.text} ${line.text}`
        : '';
    if (
      last &&
      isKnownHeading(text) &&
      !(!/(?:&| and)$/i.test(last.text) && isMainHeading(last.text) && isMainHeading(line.text))
    )
      joined[joined.length - 1] = { ...last, text };
    else joined.push(line);
  }
  return joined;
}

/** The sections, and the text that their lines point into. */
export function splitSections(laidOut: Line[]): { sections: Section[]; text: string } {
  const lines = joinWrappedHeadings(laidOut.flatMap(separateLabel));
  const style = new HeadingStyle(lines);
  const sections: Section[] = [];
  let text = '';
  for (const [index, line] of lines.entries()) {
    let section = line.startsColumn ? undefined : sections.at(-1);
    const kind = style.kindAt(index, section?.kind ?? 'top');
    if (kind || !section) {
      section = kind ? { kind, heading: line.text, lines: [] } : { kind: 'top', lines: [] };
      if (sections.push(section) > 1) text += '\n\n';
      if (kind) section.start = text.length;
    } else text += '\n';
    if (line.bullet && !kind) text += BULLET;
    if (!kind) section.lines.push({ ...line, start: text.length });
    text += line.text;
  }
  return { sections, text };
}

export const linesIn = (sections: Section[], ...kinds: Section['kind'][]): PlacedLine[] =>
  sections.filter(({ kind }) => kinds.includes(kind)).flatMap(({ lines }) => lines);

/** What is left of a line without its first characters. */
const restOf = (line: PlacedLine, from: number): PlacedLine => ({
  ...line,
  text: line.text.slice(from),
  start: line.start + from,
});

/** The lines of a kind's sections, and what follows its label elsewhere, as in "Skills: welding, brazing". */
export function linesAbout(sections: Section[], wanted: SectionKind): PlacedLine[] {
  return sections.flatMap(({ kind, lines }) => {
    if (kind === wanted) return lines;
    return lines.flatMap((line) => {
      const [labelled, label = ''] = /^([^:]{2,40}):\s/.exec(line.text) ?? [];
      const match = labelled ? matchHeading(label) : undefined;
      return labelled && match?.certain && match.kind === wanted ? [restOf(line, labelled.length)] : [];
    });
  });
}
