import { findPeriod } from '../fields/dates';
import { isItem, withListsReadDown, withoutStretch } from './grids';
import { startsWithBullet } from './line';
import { isKnownHeading } from '../sections/headings';
import { CELL_GAP, WORD_GAP, type Row, type Run } from './runs';
import { continuesDates } from './wrapped-dates';

function joinRuns(before: Run, after: Run): Run {
  if (before.text.length === 1 && startsWithBullet(`${before.text} `)) {
    return { ...after, text: `${before.text} ${after.text}`, left: before.left };
  }
  const gap = (after.left - before.right) / before.size;
  const separator = gap > CELL_GAP ? '\t' : gap > WORD_GAP ? ' ' : '';
  const links = [...(before.links ?? []), ...(after.links ?? [])];
  const cellLeft = separator === '\t' ? after.left : before.cellLeft;
  return { ...before, text: before.text + separator + after.text, right: after.right, cellLeft, links };
}

const stacked = (upper: Run, lower: Run): Run => ({ ...upper, text: `${upper.text} ${lower.text}` });

/** A heading in a rail on the left can wrap: "Technical" beside one row, and "Skills" beside a later one. */
function wrapsInRail([label, beside]: Row, [rest]: Row): boolean {
  const alike = Math.abs(label.left - rest.left) < 1 && label.size === rest.size;
  if (!beside || !alike || label.text.endsWith(':')) return false;
  const twoHeadings = isKnownHeading(label.text) && rest.baseline - label.baseline > 1.6 * label.size;
  return !twoHeadings && isKnownHeading(stacked(label, rest).text);
}

const wrapsInDates = (dates: Run | undefined, rest: Run | undefined): boolean =>
  dates !== undefined &&
  rest !== undefined &&
  rest.left < dates.right &&
  rest.right > dates.left &&
  continuesDates(dates.text, rest.text);

/** A heading in larger type sits a little lower than the first line beside it. */
function withRailHeadingsFirst(rows: Row[]): Row[] {
  const ordered: Row[] = [];
  for (const row of rows) {
    const [[label], above] = [row, ordered.at(-1)];
    const beside =
      above &&
      row.length === 1 &&
      label.right < above[0].left &&
      label.baseline > above[0].baseline &&
      label.baseline - above[0].baseline < label.size;
    if (beside && (isKnownHeading(label.text) || findPeriod(label.text)))
      ordered[ordered.length - 1] = [label, ...above];
    else ordered.push(row);
  }
  return ordered;
}

function unwrapCells(rows: Row[]): Run[][] {
  const unwrapped: Run[][] = rows.map((row) => [...row]);
  for (const [index, row] of rows.entries()) {
    const upper = unwrapped[index] ?? [];
    const labelEnd = [index + 1, index + 2].find((below) => rows[below] && wrapsInRail(row, rows[below]));
    const rest = upper[0] === row[0] && unwrapped[labelEnd ?? -1]?.shift();
    const next = rows[index + 1];
    if (rest) {
      upper[0] = stacked(row[0], rest);
    } else if (upper.length > 1 && upper[0] && wrapsInDates(upper[0], next?.[0])) {
      upper[0] = stacked(upper[0], unwrapped[index + 1]?.shift() ?? upper[0]);
    } else if (row.length > 1 && wrapsInDates(row.at(-1), next?.at(-1))) {
      for (const run of unwrapped[index + 1]?.splice(0) ?? []) {
        const cell = Math.max(
          upper.findLastIndex(({ left }) => left <= run.left + 2),
          0,
        );
        upper[cell] = stacked(upper[cell] ?? run, run);
      }
    }
  }
  return unwrapped;
}

/** A place under an entry's dates can stand beside the entry's first bullet. */
function linesOfRow([first, ...rest]: Run[]): Run[] {
  if (!first) return [];
  const inRail = rest.length > 0 && isKnownHeading(first.text) && !first.text.endsWith(':');
  const besideItem =
    rest.length === 1 &&
    rest.some((run) => isItem(run) && run.left - first.right > CELL_GAP * run.size) &&
    !startsWithBullet(first.text);
  return inRail || besideItem ? [first, rest.reduce(joinRuns)] : [rest.reduce(joinRuns, first)];
}

/** Each row as one run. A heading in a rail gets a line of its own. */
export const printedLinesOf = (rows: Row[]): Run[] =>
  unwrapCells(withRailHeadingsFirst(withListsReadDown(rows.map(withoutStretch)))).flatMap(linesOfRow);
