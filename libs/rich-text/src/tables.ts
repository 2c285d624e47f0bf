import { textOf, tidyRuns, UNMARKED, type Block } from './blocks';

export interface TableBlock extends Block {
  row?: symbol;
  cell?: symbol;
}

function asOneLine(cells: Block[]): Block {
  const runs = cells.flatMap((cell, index) => {
    const before = cells[index - 1];
    const separator = before ? [{ ...UNMARKED, text: textOf(before).endsWith(':') ? ' ' : ' – ' }] : [];
    return [...separator, ...cell.runs];
  });
  return { runs: tidyRuns(runs) };
}

/** A row of single paragraphs reads as one line. Any other table is a layout, and its cells follow each other. */
export function joinTableRows(blocks: TableBlock[]): Block[] {
  const rows: TableBlock[][] = [];
  for (const block of blocks) {
    const row = rows.at(-1);
    if (block.row && row?.[0]?.row === block.row) row.push(block);
    else rows.push([block]);
  }
  const isSimple = (row: TableBlock[]): boolean =>
    row.length > 1 &&
    new Set(row.map(({ cell }) => cell)).size === row.length &&
    !row.some(({ item }) => item);
  return rows.flatMap((row) => (isSimple(row) ? [asOneLine(row)] : row));
}
