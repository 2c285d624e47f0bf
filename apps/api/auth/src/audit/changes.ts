import type { AuditEntry } from '@muster/contracts';
import { isGroup } from '@muster/server/runtime';

type Change = AuditEntry['changes'][number];

/** A list, such as of locations, is shown as its entries' words. */
function shown(value: unknown): Change['from'] {
  if (!Array.isArray(value)) return (value ?? null) as Change['from'];
  return value
    .map((entry: unknown) =>
      isGroup(entry) ? Object.values(entry).filter(Boolean).join(', ') : String(entry),
    )
    .join('; ');
}

/** The fields of `after` that differ from `before`, by dotted path. */
export function changesBetween(before: unknown, after: unknown, path: string[] = []): Change[] {
  if (isGroup(after)) {
    return Object.entries(after).flatMap(([key, value]) =>
      changesBetween(isGroup(before) ? before[key] : undefined, value, [...path, key]),
    );
  }
  const [from, to] = [shown(before), shown(after)];
  return after === undefined || from === to ? [] : [{ field: path.join('.'), from, to }];
}
