import { MINUTE_MS } from '@muster/time';

/** From `start` up to but not including `end`, in milliseconds since the epoch. */
export interface Span {
  start: number;
  end: number;
}

export const overlap = (one: Span, other: Span): boolean => one.start < other.end && other.start < one.end;

export const covers = (outer: Span, inner: Span): boolean =>
  outer.start <= inner.start && inner.end <= outer.end;

export const widened = ({ start, end }: Span, by: number): Span => ({ start: start - by, end: end + by });

export const spanFrom = (start: number, minutes: number): Span => ({
  start,
  end: start + minutes * MINUTE_MS,
});

/** In time order, with those that touch or overlap made one. */
export function union(spans: Span[]): Span[] {
  const joined: Span[] = [];
  for (const { start, end } of spans.toSorted((one, other) => one.start - other.start)) {
    const last = joined.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else joined.push({ start, end });
  }
  return joined;
}

export const intersection = (some: Span[], others: Span[]): Span[] =>
  some.flatMap((one) =>
    others
      .map((other) => ({ start: Math.max(one.start, other.start), end: Math.min(one.end, other.end) }))
      .filter(({ start, end }) => start < end),
  );

export const asInstants = ({ start, end }: Span): { startsAt: string; endsAt: string } => ({
  startsAt: new Date(start).toISOString(),
  endsAt: new Date(end).toISOString(),
});
