import { findPeriod } from '../fields/dates';
import { lineOf, openColumn, type Line } from '../layout/line';
import { isKnownHeading } from '../sections/headings';
import type { LookOf } from './styles';
import { findAll, type XmlElement } from './xml';

const SPECIAL_CHARACTERS = new Map([
  ['tab', '\t'],
  ['ptab', '\t'],
  ['br', '\n'],
  ['cr', '\n'],
  ['noBreakHyphen', '-'],
  ['sym', '\uE000'],
]);

const textOfRun = ({ children }: XmlElement): string =>
  children
    .map(({ name, text }) =>
      name === 't' ? text.replace(/[\r\n]/g, ' ') : (SPECIAL_CHARACTERS.get(name) ?? ''),
    )
    .join('');

function linesOfParagraph(paragraph: XmlElement, lookOf: LookOf): Line[] {
  // A line break starts a new line, which takes the look of its own first words.
  const pieces: { text: string; run?: XmlElement }[] = [{ text: '' }];
  for (const run of findAll(paragraph, 'r').filter((run) => !lookOf(paragraph, run).hidden)) {
    for (const [index, text] of textOfRun(run).split('\n').entries()) {
      if (index > 0) pieces.push({ text: '' });
      const piece = pieces.at(-1) ?? { text: '' };
      piece.text += text;
      if (/[\p{L}\p{N}]/u.test(text)) piece.run ??= run;
    }
  }
  return pieces.flatMap(({ text, run }) => lineOf(text, lookOf(paragraph, run)));
}

const hasSections = (lines: Line[] = []): boolean =>
  lines.length > 2 && lines.some(({ text }) => isKnownHeading(text));

const isDateCell = (cell: Line[]): boolean =>
  cell.length <= 2 && cell.some(({ text }) => text.length < 40 && findPeriod(text));

/** A row of short cells reads across, as do dates beside an entry. Any other cell is a column of its own. */
function linesOfRow(cells: Line[][]): Line[] {
  if (cells.every((cell) => cell.length === 1) || cells.some(isDateCell)) {
    const across = cells.flatMap((cell) => cell.slice(0, 1));
    const text = across.map((line) => line.text).join('\t');
    return [...lineOf(text, across[0]), ...cells.flatMap((cell) => cell.slice(1))];
  }
  return cells.flatMap((cell, index) => (hasSections(cells[index - 1]) ? openColumn(cell) : cell));
}

/** The lines of a document, header or footer. A text box with sections of its own is a sidebar, and comes last. */
export function linesOfPart(part: XmlElement, lookOf: LookOf): Line[] {
  const sidebars: Line[][] = [];
  const linesOf = (container: XmlElement): Line[] =>
    findAll(container, 'p', 'tr').flatMap((block) => {
      if (block.name === 'tr')
        return linesOfRow(
          findAll(block, 'tc')
            .map(linesOf)
            .filter(({ length }) => length > 0),
        );
      const boxes = findAll(block, 'txbxContent').map(linesOf);
      sidebars.push(...boxes.filter(hasSections));
      return [...linesOfParagraph(block, lookOf), ...boxes.filter((box) => !hasSections(box)).flat()];
    });
  return [...linesOf(part), ...sidebars.flatMap(openColumn)];
}
