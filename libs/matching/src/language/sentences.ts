import { matchesOf } from './matches';

export interface Span {
  start: number;
  end: number;
}

/** A full stop after an initial or a short abbreviation ends nothing. */
const SENTENCE_END =
  /[.!?](?<!(?:^|[ .(])(?:\p{L}|\d\d?|Sr|Jr|St|Dr|Mrs?|Ms|No|vs|Inc|etc|in[ck]l|approx|[Ee]xp|Ph|[Mm]in|mind|ca|bzw|geb|np).) (?=[\p{Lu}\p{Lo}\p{N}¿¡])|[。！।]/gu;

export function sentencesOf(line: string): Span[] {
  const spans: Span[] = [];
  let start = 0;
  for (const { 0: mark, index } of matchesOf(line, SENTENCE_END)) {
    spans.push({ start, end: index + 1 });
    start = index + mark.length;
  }
  return start < line.length ? [...spans, { start, end: line.length }] : spans;
}

export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  const cut = text.lastIndexOf(' ', length - 1);
  return `${text.slice(0, cut > 0 ? cut : length - 1).replace(/[,;:\p{Cs}]$/u, '')}…`;
}
