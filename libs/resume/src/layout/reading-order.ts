import { openColumn, type Line } from './line';
import { flowsOf } from './page-flow';
import { paragraphsOf } from './paragraphs';
import { splitRunningText } from './running-text';
import { rowsOf, type Run } from './runs';

const largestSize = (lines: Line[]): number => lines.reduce((most, { size }) => Math.max(most, size), 0);

/** A sidebar follows the main text, or leads when it holds the name. */
export function withSidebars(main: Line[], sidebars: Line[][]): Line[] {
  const largest = largestSize(main);
  const leading = sidebars
    .toSorted((a, b) => largestSize(b) - largestSize(a))
    .find((side) => largestSize(side) > largest + 1);
  const following = sidebars.filter((side) => side !== leading).flatMap(openColumn);
  return leading ? [...leading, ...openColumn(main), ...following] : [...main, ...following];
}

/** The main text runs unbroken from page to page, as does each sidebar. */
export function inReadingOrder(pages: Run[][], { wrapped = true } = {}): Line[] {
  const { bodies, running } = splitRunningText(pages.map(rowsOf));
  const { main, sidebars } = flowsOf(bodies);
  return [
    ...withSidebars(
      paragraphsOf(main, wrapped),
      sidebars.map((blocks) => paragraphsOf(blocks, wrapped)),
    ),
    ...openColumn(
      paragraphsOf(
        running.map((row) => [row]),
        false,
      ),
    ),
  ];
}
