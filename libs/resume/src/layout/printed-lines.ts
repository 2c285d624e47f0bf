import { findPeriod } from '../fields/dates';
import { startsWithBullet } from './line';
import { isKnownHeading } from '../sections/headings';
import { CELL_GAP, WORD_GAP, type Row, type Run } from './runs';

function joinRuns(before: Run, after: Run): Run {
  if (before.text.length === 1 && startsWithBullet(`${before.text} `)) {
    return { ...after, text: `${before.text} ${after.text}`, left: before.left };
  }
  const gap = (after.left - before.right) / before.size;
  const separator = gap > CELL_GAP ? '\t' : gap > WORD_GAP ? ' ' : '';
  const links = [...(before.links ?? []), ...(after.links ?? [])];
  return { ...before, text: before.text + separator + after.text, right: after.right, links };
}

const stacked = (upper: Run, lower: Run): Run => ({ ...upper, text: `${upper.text} ${lower.text}` });

/** A heading in a rail on the left can wrap: "Technical" beside one row, and "Skills" beside a later one. */
function wrapsInRail([label, beside]: Row, [rest]: Row): boolean {
  const alike = Math.abs(label.left - rest.left) < 1 && label.size === rest.size;
  if (!beside || !alike || label.text.endsWith(':')) return false;
  const twoHeadings = isKnownHeading(label.text) && rest.baseline - label.baseline > 1.6 * label.size;
  return !twoHeadings && isKnownHeading(stacked(label, rest).text);
}

/** In a table's narrow cell, "May 2023 – June" leaves its last year to the next row. */
function wrapsInDates(upper: Row, lower: Row): boolean {
  const [dates, rest] = [upper.at(-1), lower.at(-1)];
  if (!dates || !rest || upper.length < 2 || rest.left < dates.left - 2) return false;
  const begun = findPeriod(dates.text);
  return (
    begun !== undefined &&
    !begun.end &&
    !findPeriod(rest.text)?.end &&
    findPeriod(stacked(dates, rest).text)?.end !== undefined
  );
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
    } else if (next && wrapsInDates(row, next)) {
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

/** Each row as one run. A heading in a rail gets a line of its own. */
export function printedLinesOf(rows: Row[]): Run[] {
  return unwrapCells(rows).flatMap(([first, ...rest]) => {
    if (!first) return [];
    const inRail = rest.length > 0 && isKnownHeading(first.text) && !first.text.endsWith(':');
    return inRail ? [first, rest.reduce(joinRuns)] : [rest.reduce(joinRuns, first)];
  });
}
