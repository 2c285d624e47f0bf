export type Changes<Values> = {
  [Key in keyof Values]?: Values[Key] extends readonly unknown[]
    ? Values[Key]
    : Values[Key] extends object | undefined
      ? Changes<Values[Key]>
      : Values[Key];
};

export const isSame = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

const isGroup = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** What differs, field by field, with a list as a whole. Sending only this keeps a colleague's changes. */
export function changesFrom<Values extends object>(before: unknown, after: Values): Changes<Values> {
  const changed = Object.entries(after).flatMap(([key, value]: [string, unknown]) => {
    const old = isGroup(before) ? before[key] : undefined;
    return isSame(old, value) ? [] : [[key, isGroup(value) ? changesFrom(old, value) : value] as const];
  });
  return Object.fromEntries(changed) as Changes<Values>;
}
