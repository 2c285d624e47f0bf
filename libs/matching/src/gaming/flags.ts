import type { AiEvaluation } from '@muster/contracts';
import { phrase, type Unworded } from '@muster/wording';
import type { Span } from '../language/sentences';

export type Flag = Unworded<AiEvaluation['flags']>[number];

/** Spans with only spaces and bullets between them are quoted as one. */
export function flagOf(kind: AiEvaluation['flags'][number]['kind'], spans: Span[], text: string): Flag[] {
  const merged: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && /^[\s•,]*$/.test(text.slice(last.end, start))) last.end = Math.max(last.end, end);
    else merged.push({ start, end });
  }
  const evidence = merged.map(({ start, end }) => ({ quote: text.slice(start, end), start, end }));
  return evidence.length > 0 ? [{ kind, description: phrase(`flag.${kind}`), evidence }] : [];
}
