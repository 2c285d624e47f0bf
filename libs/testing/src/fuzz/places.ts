// From a JSON Schema and a sound value to the values that differ from it in one place.
import { nested, ODD_NUMBERS, ODD_TEXTS, WRONG_TYPES } from './odd-values';

type Path = (string | number)[];

const isObject = (value) => typeof value === 'object' && value !== null;

export const pathsIn = (value, path: Path = []): Path[] => [
  path,
  ...Object.keys(isObject(value) ? value : {}).flatMap((key) =>
    pathsIn(value[key], [...path, Array.isArray(value) ? Number(key) : key]),
  ),
];

export function withValueAt(whole, [key, ...rest]: Path, value) {
  if (key === undefined) return value;
  const inner = withValueAt(whole?.[key], rest, value);
  return typeof key === 'number'
    ? Object.assign([...(whole ?? [])], { [key]: inner })
    : { ...whole, [key]: inner };
}

const TOO_MUCH = [nested(2000), 'a'.repeat(1_100_000)];
const DAYS = [
  '0000-01-01',
  '0099-12-31',
  '1900-02-28',
  '1969-12-31',
  '2028-02-29',
  '2999-12-31',
  '9999-12-31',
];
const ZONES = [
  'Pacific/Kiritimati',
  'Etc/GMT+12',
  'Australia/Lord_Howe',
  'utc',
  '+05:30',
  '-2359',
  'Factory',
  'SystemV/AST4',
  'Canada/East-Saskatchewan',
  'US/Pacific-New',
  'EST5EDT',
];
const ADDRESSES = ['a..b', '"a b"', "o'ü+日", 'a,b', '<a>', 'a\\', 'a'.repeat(240)].map(
  (name) => `${name}@example.com`,
);

function oddTextsFor({ format, maxLength = 20_000 }, name: string, ids: string[]) {
  if (format === 'date') return DAYS;
  if (format === 'date-time') return DAYS.flatMap((day) => [`${day}T00:00:00Z`, `${day}T23:59:59.999999Z`]);
  return [
    ...ODD_TEXTS,
    ...['a', 'ﷺ', '😀a', 'a ', '<', '\na', '{{ '].map((piece) => piece.repeat(maxLength / piece.length)),
    'a'.repeat(maxLength + 1),
    ...(/zone/i.test(name) ? ZONES : []),
    ...(/email|host/i.test(name) ? ADDRESSES : []),
    ...(/time$/i.test(name) ? ['00:00', '23:59', '24:00'] : []),
    ...(/ids?$|^job$/i.test(name) ? ids : []),
  ];
}

interface Knowledge {
  /** A value that fits a field of this name, such as a real id. */
  usualFor(name: string): unknown;
  /** Of records of every kind, to give where another kind is meant. */
  ids: string[];
}

/** In each, `whole` has `value` at `path`, and around it whatever the schema requires. */
export function* variationsOf(root, sound, { usualFor, ids }: Knowledge) {
  const shapesOf = (schema = {}) => {
    const { $ref, anyOf, oneOf, allOf } = schema as Record<string, never>;
    if ($ref) return shapesOf(root.$defs[String($ref).split('/').at(-1) ?? '']);
    const alternatives: object[] | undefined = anyOf ?? oneOf ?? allOf;
    return alternatives?.flatMap((one) => shapesOf(one)) ?? [schema];
  };
  const nameAt = (path: Path) => path.findLast((key) => typeof key === 'string') ?? '';
  const keyOf = (shape) => shape.propertyNames?.enum?.[0] ?? sampleOf(shape.propertyNames ?? {}, 'key');

  function sampleOf(schema, name: string, given?) {
    const [shape] = shapesOf(schema);
    if ('const' in shape) return shape.const;
    if (shape.type === 'object') {
      const fields = Object.entries(shape.properties ?? {}).filter(
        ([key]) => shape.required?.includes(key) || given?.[key] !== undefined,
      );
      const kept = ([key, field]) => {
        const isUnion = shapesOf(field).length > 1 && given?.[key] !== undefined;
        return [key, isUnion ? given[key] : sampleOf(field, key, given?.[key])];
      };
      return { ...(isObject(given) && given), ...Object.fromEntries(fields.map(kept)) };
    }
    if (given !== undefined) return given;
    if (shape.enum) return shape.enum[0];
    if (shape.type === 'array')
      return Array.from({ length: shape.minItems || 1 }, () => sampleOf(shape.items, name));
    if (shape.type === 'boolean') return true;
    if (/number|integer/.test(shape.type))
      return Math.min(Math.max(shape.minimum ?? 0, 15), shape.maximum ?? 15);
    return usualFor(shape.format ?? name) ?? usualFor(name) ?? 'walk';
  }

  function oddValuesFor(shape, name: string, sample) {
    if (shape.enum) return shape.enum;
    if (shape.type === 'boolean') return [true, false];
    if (/number|integer/.test(shape.type))
      return [...ODD_NUMBERS, ...[shape.minimum, shape.maximum].filter(Number.isFinite)];
    if (shape.type === 'array')
      return [2, shape.maxItems ?? 2000, 20_000].map((length) => Array(length).fill(sample[0]));
    if (shape.type !== 'object') return oddTextsFor(shape, name, ids);
    if (shape.properties || !shape.additionalProperties) return [];
    const value = sampleOf(shape.additionalProperties, name);
    return oddTextsFor(shapesOf(shape.propertyNames)[0], 'id', ids).map((key) => ({ [key]: value }));
  }

  function* visit(schema, path: Path, around) {
    const name = nameAt(path);
    const given = path.reduce((value, key) => value?.[key], around);
    const vary = (base, values, isOfItsType = true) =>
      values.map((value) => ({ path, value, isOfItsType, whole: withValueAt(base, path, value) }));
    const shapes = shapesOf(schema);
    for (const shape of shapes) {
      const sample = sampleOf(shape, name, shapes.length === 1 || shape.properties ? given : undefined);
      const base = withValueAt(around, path, sample);
      yield* vary(base, [sample, ...oddValuesFor(shape, name, sample)]);
      if (shape.items) yield* visit(shape.items, [...path, 0], base);
      for (const [key, field] of Object.entries(shape.properties ?? {}))
        yield* visit(field, [...path, key], base);
      if (shape.propertyNames) yield* visit(shape.additionalProperties, [...path, keyOf(shape)], base);
    }
    yield* vary(around, [undefined, ...WRONG_TYPES, ...TOO_MUCH], false);
  }

  yield* visit(root, [], sound);
}
