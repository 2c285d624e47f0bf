import type { Span } from '@muster/contracts';
import type { PlacedLine } from '../sections/split';

export interface Found {
  value: string;
  source: Span;
}

/** From the start of the first line to the end of the last. */
export function spanOfLines(lines: PlacedLine[]): Span | undefined {
  const [first, last] = [lines[0], lines.at(-1)];
  return first && last && { start: first.start, end: last.start + last.text.length };
}

/** Finds words in a line, each after the one before, so that "Java" is not found in an earlier "JavaScript". */
export function locatorIn({ text, start }: PlacedLine): (words: string) => Span {
  const spaced = text.replaceAll('\t', ' ');
  let from = 0;
  return (words) => {
    const index = spaced.indexOf(words.replaceAll('\t', ' '), from);
    if (index < 0) return { start, end: start + text.length };
    from = index + words.length;
    return { start: start + index, end: start + from };
  };
}

export const spanIn = (line: PlacedLine, words: string): Span => locatorIn(line)(words);

export function firstIn(lines: PlacedLine[], find: (text: string) => string | undefined): Found | undefined {
  for (const line of lines) {
    const value = find(line.text);
    if (value) return { value, source: spanIn(line, value) };
  }
  return undefined;
}

/** Keeps the first of each. */
export function distinct<Item>(items: Item[], keyOf: (item: Item) => string | number): Item[] {
  const seen = new Set<string | number>();
  return items.filter((item) => seen.size < seen.add(keyOf(item)).size);
}
