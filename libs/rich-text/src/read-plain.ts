import { tidyRuns, UNMARKED, type Block } from './blocks';

const ITEM = /^(\s*)(?:(\d{1,2})[.)]\s|[-–*]\s|[•·▪◦●■‣\uF0A7\uF0B7])/;

/** A blank line ends a paragraph, and a line that starts with a bullet or a number is an item. */
export function readPlain(text: string): Block[] {
  const blocks: Block[] = [];
  const lines = text.split(/\r\n|[\r\n\u2028\u2029]/);
  let paragraph: Block | undefined;
  let indents: number[] = [];
  let counted = 0;
  for (const line of lines) {
    const [marker, indent = '', number] = ITEM.exec(line) ?? [];
    // A list counts up from 1, so "15. März" at the start of a line is a date.
    if (marker && (!number || Number(number) <= counted + 1)) {
      if (number) counted = Math.max(counted, Number(number));
      indents = [...indents.filter((width) => width < indent.length), indent.length];
      const item = { depth: indents.length, ordered: Boolean(number) };
      blocks.push({ item, runs: [{ ...UNMARKED, text: line.slice(marker.length) }] });
      paragraph = undefined;
    } else if (line.trim()) {
      if (!paragraph) blocks.push((paragraph = { runs: [] }));
      paragraph.runs.push({ ...UNMARKED, text: `${line}\n` });
      indents = [];
    } else {
      paragraph = undefined;
    }
  }
  return blocks
    .map((block) => ({ ...block, runs: tidyRuns(block.runs) }))
    .filter(({ runs }) => runs.length > 0);
}
