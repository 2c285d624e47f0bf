// Rows whose wide gaps do not part cells that read across.
import type { Row, Run } from './runs';

const ITEM = /^[•▪■●◦] ./;

export const isItem = ({ text }: Run): boolean => ITEM.test(text);

/** Justifying a narrow column can stretch its spaces as wide as a table's gaps, but stretches them all alike. */
export function withoutStretch(row: Row): Row {
  const [first, second, third] = row;
  if (!second || !third || !row.slice(1).some(({ text }) => /^\p{Ll}+,?$/u.test(text))) return row;
  const gap = second.left - first.right;
  const even = row
    .slice(1)
    .every(
      (run, index) => !run.text.includes(' ') && Math.abs(run.left - (row[index]?.right ?? 0) - gap) < 1,
    );
  return even
    ? [{ ...first, text: row.map(({ text }) => text).join(' '), right: (row.at(-1) ?? first).right }]
    : row;
}

/** A bulleted list set in several columns is read down each, since its items wrap within them. */
export function withListsReadDown(rows: Row[]): Row[] {
  const ordered: Row[] = [];
  let columns: Row[] = [];
  const columnOf = (run: Run): Row | undefined =>
    columns.find(([top]) => Math.abs(isItem(run) ? run.left - top.left : run.left - top.textLeft) < 2);
  const close = (): void => {
    for (const run of columns.flat()) ordered.push([run]);
    columns = [];
  };
  for (const row of rows) {
    if (columns.length > 0 && row.every(columnOf)) {
      for (const run of row) columnOf(run)?.push(run);
      continue;
    }
    close();
    if (row.length > 1 && row.every(isItem)) columns = row.map((run) => [run]);
    else ordered.push(row);
  }
  close();
  return ordered;
}
