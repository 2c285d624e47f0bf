import type { DeepPartial } from '@muster/contracts';

export const isGroup = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;

/** Groups are merged field by field; a list is replaced whole. What `changes` leaves out stays. */
export function merge<T>(base: T, changes: DeepPartial<NoInfer<T>> | undefined): T {
  if (changes === undefined) return base;
  if (!isGroup(base) || !isGroup(changes)) return changes as T;
  const merged = Object.entries(changes).map(([key, value]) => [key, merge<unknown>(base[key], value)]);
  return { ...base, ...Object.fromEntries(merged) } as T;
}
