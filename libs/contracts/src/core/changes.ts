import { z } from 'zod';

export type DeepPartial<T> = T extends unknown[] | Date
  ? T
  : T extends object
    ? { [K in keyof T]?: DeepPartial<T[K]> }
    : T;

/** The schema inside a `blankable`. */
function innermost(schema: z.core.$ZodType): z.core.$ZodType {
  if (schema instanceof z.ZodOptional) return innermost(schema.unwrap());
  return schema instanceof z.ZodPipe ? innermost(schema.out) : schema;
}

function loosen(schema: z.core.$ZodType): z.core.$ZodType {
  const mayBeBlank = z.safeParse(schema, null).success;
  if (mayBeBlank) {
    const inner = innermost(schema);
    return z.preprocess(
      (value) => (value === '' ? null : value),
      z.nullable(inner instanceof z.ZodObject ? loosen(inner) : schema),
    );
  }
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault || schema instanceof z.ZodOptional)
    return loosen(schema.unwrap());
  if (!(schema instanceof z.ZodObject)) return schema;
  const fields = Object.entries<z.core.$ZodType>(schema.shape);
  return z.object(Object.fromEntries(fields.map(([name, field]) => [name, z.optional(loosen(field))])));
}

/**
 * The body of an update. No field is required and none has a default, at any depth, so what is left out stays as it
 * is. A blank becomes null, which clears its field. The handler merges it into the record and checks the result.
 */
export const changesTo = <S extends z.ZodObject>(
  schema: S,
): z.ZodType<DeepPartial<z.output<S>>, DeepPartial<z.input<S>>> =>
  loosen(schema) as z.ZodType<DeepPartial<z.output<S>>, DeepPartial<z.input<S>>>;
