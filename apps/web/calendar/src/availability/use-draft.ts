import { userStorage } from '@muster/web/session';
import { useEffect, useState } from 'react';
import type { DayChanges, Days } from './days';

interface Edits<Fields> {
  fields: Partial<Fields>;
  days: DayChanges;
}

export interface Draft<Fields> {
  fields: Fields;
  days: Days;
  /** Only what differs from the saved settings. */
  edits: Edits<Fields>;
  isDirty: boolean;
  set(fields: Partial<Fields>): void;
  setDays(days: DayChanges): void;
  /** Drops this render's edits, and keeps any made since, as while saving. */
  drop(): void;
}

/** The entries that `other` does not have alike. */
function unlike<Entries extends object>(entries: Entries, other: object): Entries {
  const others = new Map<string, unknown>(Object.entries(other));
  return Object.fromEntries(
    Object.entries(entries).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(others.get(key) ?? null),
    ),
  ) as Entries;
}

/**
 * Edits lie over the saved settings, so that a colleague's change to anything else shows and is kept.
 * They are stored, and so outlast another tab, another page and a reload.
 */
export function useDraft<Fields extends object>(
  ownerId: string,
  saved: Fields,
  savedDays: Days,
): Draft<Fields> {
  const key = `availability:${ownerId}`;
  const [made, setMade] = useState((): Edits<Fields> => ({
    fields: {},
    days: {},
    ...(userStorage.get(key) as Partial<Edits<Fields>> | null),
  }));
  const edits = { fields: unlike(made.fields, saved), days: unlike(made.days, savedDays) };
  const isDirty = Object.keys({ ...edits.fields, ...edits.days }).length > 0;

  useEffect(() => (isDirty ? userStorage.set(key, made) : userStorage.remove(key)), [key, made, isDirty]);

  const since = <Entries extends object>(now: Entries, then: Entries): Entries =>
    Object.fromEntries(
      Object.entries(now).filter(([name, value]) => value !== then[name as keyof Entries]),
    ) as Entries;

  return {
    fields: { ...saved, ...edits.fields },
    days: Object.fromEntries(
      Object.entries({ ...savedDays, ...edits.days }).filter(([, day]) => day),
    ) as Days,
    edits,
    isDirty,
    set: (fields) => setMade((last) => ({ ...last, fields: unlike({ ...last.fields, ...fields }, saved) })),
    setDays: (days) => setMade((last) => ({ ...last, days: unlike({ ...last.days, ...days }, savedDays) })),
    drop: () =>
      setMade((last) => ({ fields: since(last.fields, made.fields), days: since(last.days, made.days) })),
  };
}
