/**
 * A number as people type it, or nothing. "50,000" and "50.000" are both fifty thousand where the language groups
 * digits that way, and "3,5" and "3.5" are three and a half in any.
 */
export function parseNumber(typed: string, language: string): number | undefined {
  const text = typed
    .normalize('NFKC')
    .replace(/[\s'’]/g, '')
    .replace('−', '-');
  const [usual, other] = (1.5).toLocaleString(language).includes(',') ? [',', '.'] : ['.', ','];
  for (const [point, group] of [
    [usual, other],
    [other, usual],
  ]) {
    const pattern = `^[+-]?([1-9]\\d{0,2}([${group}]\\d{2,3})*[${group}]\\d{3}|\\d*)(?:[${point}](\\d+))?$`;
    const [, whole = '', , fraction = ''] = new RegExp(pattern).exec(text) ?? [];
    const value = Number(`${text.startsWith('-') ? '-' : ''}${whole.replace(/\D/g, '')}.${fraction}`);
    if (Number.isFinite(value)) return value;
  }
  return undefined;
}
