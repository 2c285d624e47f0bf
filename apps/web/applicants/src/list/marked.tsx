import type { ApplicantRow } from '@muster/contracts';
import type { ReactNode } from 'react';

export type Match = NonNullable<ApplicantRow['matches']>[number];

export function Marked({ match: { text, spans } }: { match: Match }): ReactNode {
  const parts: ReactNode[] = [];
  let shown = 0;
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    if (end <= shown) continue;
    parts.push(text.slice(shown, start), <mark key={end}>{text.slice(Math.max(start, shown), end)}</mark>);
    shown = end;
  }
  return [...parts, text.slice(shown)];
}

/** Starts a passage shortly before its first mark, for a line that has room for little. */
export function fromFirstMark(match: Match, lead: number): Match {
  const firstMark = Math.min(...match.spans.map(({ start }) => start));
  if (!Number.isFinite(firstMark) || firstMark <= lead) return match;
  const space = match.text.indexOf(' ', firstMark - lead);
  const cut = space >= 0 && space < firstMark ? space + 1 : firstMark;
  return {
    ...match,
    text: `…${match.text.slice(cut)}`,
    spans: match.spans.map(({ start, end }) => ({ start: start - cut + 1, end: end - cut + 1 })),
  };
}
