/** The part of JSON Schema that zod writes. */
export interface Schema {
  $ref?: string;
  type?: string | string[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  propertyNames?: Schema;
  items?: Schema | boolean;
  prefixItems?: Schema[];
  enum?: unknown[];
  const?: unknown;
  default?: unknown;
  [keyword: string]: unknown;
}

/** The named schemas that a `$ref` can lead to. */
export type Components = Record<string, Schema>;

const merged = (one: Schema, other: Schema): Schema => ({
  ...one,
  ...other,
  properties: { ...one.properties, ...other.properties },
  required: [...(one.required ?? []), ...(other.required ?? [])],
});

/** The alternatives that a schema allows, each with one type or none, and without references or combinations. */
export function variantsOf(schema: Schema, components: Components): Schema[] {
  const { $ref, anyOf, oneOf, allOf = [], ...own } = schema;
  const expand = (part: Schema): Schema[] => variantsOf(part, components);
  const named = $ref === undefined ? undefined : components[$ref.slice($ref.lastIndexOf('/') + 1)];
  if ($ref !== undefined && !named) throw new Error(`${$ref} leads nowhere`);

  const choices = [named && [named], anyOf, oneOf, ...allOf.map((part) => [part])];
  return choices.reduce<Schema[]>(
    (variants, choice) =>
      choice?.flatMap(expand).flatMap((part) => variants.map((each) => merged(part, each))) ?? variants,
    Array.isArray(own.type) ? own.type.map((type) => ({ ...own, type })) : [own],
  );
}

export const valuesOf = (schema: Schema): unknown[] | undefined =>
  'const' in schema ? [schema.const] : schema.enum;

const casesOf = (schema: Schema): Schema[] =>
  (schema.enum ?? []).map((value) => ({ ...schema, enum: [value] }));

/** The ways to cut a schema into cases: by its own list of values, or by that of one field. */
export function splitsOf(schema: Schema): Schema[][] {
  const byField = Object.entries(schema.properties ?? {}).map(([name, field]) =>
    casesOf(field).map((each) => ({ ...schema, properties: { ...schema.properties, [name]: each } })),
  );
  return [casesOf(schema), ...byField].filter((cases) => cases.length > 1);
}
