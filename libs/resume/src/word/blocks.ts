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
  const textBoxes = findAll(paragraph, 'txbxContent').flatMap((box) => linesOfBlocks(box, lookOf));
  return [...pieces.flatMap(({ text, run }) => lineOf(text, lookOf(paragraph, run))), ...textBoxes];
}

const isDateCell = (cell: Line[]): boolean =>
  cell.length <= 2 && cell.some(({ text }) => text.length < 40 && findPeriod(text));

/** A row of short cells reads across, as do dates beside an entry. Any other cell is a column of its own. */
function linesOfRow(row: XmlElement, lookOf: LookOf): Line[] {
  const cells = findAll(row, 'tc')
    .map((cell) => linesOfBlocks(cell, lookOf))
    .filter((cell) => cell.length > 0);
  if (cells.every((cell) => cell.length === 1) || cells.some(isDateCell)) {
    const across = cells.flatMap((cell) => cell.slice(0, 1));
    const text = across.map((line) => line.text).join('\t');
    return [...lineOf(text, across[0]), ...cells.flatMap((cell) => cell.slice(1))];
  }
  const hasSections = (cell: Line[] = []): boolean =>
    cell.length > 2 && cell.some(({ text }) => isKnownHeading(text));
  return cells.flatMap((cell, index) => (hasSections(cells[index - 1]) ? openColumn(cell) : cell));
}

export const linesOfBlocks = (container: XmlElement, lookOf: LookOf): Line[] =>
  findAll(container, 'p', 'tr').flatMap((block) =>
    block.name === 'p' ? linesOfParagraph(block, lookOf) : linesOfRow(block, lookOf),
  );
