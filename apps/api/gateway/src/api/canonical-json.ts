const inOrder = (_name: string, value: unknown): unknown =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
    : value;

/** The same text for the same value, in whatever order its fields were written. */
export const canonicalJson = (value: unknown): string => JSON.stringify(value, inOrder);
