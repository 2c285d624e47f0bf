import { type Schema, valuesOf } from './schema';

const FLOORS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties'];
const CEILINGS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties'];
/** Whether one of these is wider than another cannot be told, so any new one counts. */
const RULES = ['pattern', 'format', 'multipleOf', 'uniqueItems', 'not'];

const shown = (values: unknown[]): string => values.map((value) => JSON.stringify(value)).join(', ');
/** As text: under Jest, a fetched array and a parsed one have different prototypes. */
const differ = (one: unknown, other: unknown): boolean => JSON.stringify(one) !== JSON.stringify(other);
const without = (values: unknown[], others: unknown[]): unknown[] =>
  values.filter((value) => !others.includes(value));

/** Fixed values imply limits, so opening a list to any short text narrows nothing. */
function limitOf(schema: Schema, keyword: string): number {
  const isFloor = FLOORS.includes(keyword);
  const sizes = valuesOf(schema)?.map((value) => (typeof value === 'string' ? value.length : Number(value)));
  if (sizes) return isFloor ? Math.min(...sizes) : Math.max(...sizes);
  return Number(schema[keyword] ?? (isFloor ? (/imum$/.test(keyword) ? -Infinity : 0) : Infinity));
}

/** How an input has come to refuse, or to read differently, a value that it took. */
export function narrowingsOf(before: Schema, after: Schema): string[] {
  const [taken, allowed] = [valuesOf(before), valuesOf(after)];
  const refused = taken && allowed ? without(taken, allowed) : [];
  const tightened = [
    ...FLOORS.filter((keyword) => Number(after[keyword]) > limitOf(before, keyword)),
    ...CEILINGS.filter((keyword) => Number(after[keyword]) < limitOf(before, keyword)),
    ...RULES.filter((keyword) => keyword in after && differ(before[keyword], after[keyword])),
  ];
  const hasNewDefault = 'default' in before && 'default' in after && differ(before.default, after.default);
  return [
    ...(allowed && !taken ? [`now takes only ${shown(allowed)}`] : []),
    ...(refused.length > 0 ? [`no longer takes ${shown(refused)}`] : []),
    ...tightened.map((keyword) => `is narrowed by ${keyword} ${shown([after[keyword]])}`),
    ...(hasNewDefault ? [`now defaults to ${shown([after.default])}`] : []),
  ];
}

/** An answer's list of values may grow or shrink. Both at once is a renaming. */
export function rewordingsOf(before: Schema, after: Schema): string[] {
  const [known = [], sent = []] = [valuesOf(before), valuesOf(after)];
  const [gone, added] = [without(known, sent), without(sent, known)];
  return [
    ...(gone.length > 0 && added.length > 0 ? [`has ${shown(added)} in place of ${shown(gone)}`] : []),
    ...(before['format'] && before['format'] !== after['format']
      ? [`is no longer a ${String(before['format'])}`]
      : []),
  ];
}
