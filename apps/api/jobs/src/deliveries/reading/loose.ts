// Boards add, drop and retype fields without notice, so each is read for what it can give.

export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {});

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** Cut rather than refused, since the candidate could not mend it. */
export function proseOf(value: unknown, maxLength: number): string {
  if (!['string', 'number', 'boolean'].includes(typeof value)) return '';
  return String(value)
    .trimStart()
    .slice(0, maxLength)
    .replace(/\r\n?/g, '\n')
    .replace(/(?![\t\n])[\p{Cc}\p{Cs}]/gu, '')
    .trim();
}

export const lineOf = (value: unknown, maxLength = 500): string =>
  proseOf(value, maxLength).replace(/[\t\n]+/g, ' ');
