import { openColumn, type Line } from './line';
import { flowOf } from './columns';
import { paragraphsOf } from './paragraphs';
import { rowsOf, type Run } from './runs';

const PAGE_NUMBER = /^(?:\p{L}{1,8}\.? )?-? ?\d{1,2}(?: ?(?:\/|\p{L}{2,3}) ?\d{1,2})? ?-?$/u;

export const isPageNumber = (text: string): boolean => PAGE_NUMBER.test(text);

/** Drops page numbers, and headers and footers after their first appearance. */
function withoutRunningText(pages: Run[][]): Run[][] {
  const seen = new Set<string>();
  const keyOf = ({ text, baseline }: Run): string =>
    `${Math.round(baseline)} ${text.replace(/\b\d\d?\b/g, '')}`;
  return pages.map((runs, index) => {
    const rows = rowsOf(runs);
    const atEdges = [...rows.slice(0, 2), ...rows.slice(-1)].flat();
    const isNumber = ({ text }: Run): boolean =>
      PAGE_NUMBER.test(text) && /\d+/.exec(text)?.[0] === `${index + 1}`;
    const running = new Set(atEdges.filter((run) => isNumber(run) || seen.has(keyOf(run))));
    for (const run of atEdges) seen.add(keyOf(run));
    return runs.filter((run) => !running.has(run));
  });
}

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

/** The main text runs unbroken from page to page. */
export function inReadingOrder(pages: Run[][], { wrapped = true } = {}): Line[] {
  const flows = withoutRunningText(pages).map(flowOf);
  const main = paragraphsOf(
    flows.flatMap(({ above, main, below }) => [above, main, below]),
    wrapped,
  );
  const side = paragraphsOf(
    flows.map((flow) => flow.side),
    wrapped,
  );
  return withSidebars(main, [side]);
}
