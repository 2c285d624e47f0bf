import { z } from 'zod';
import { ERRORS, LIMITS, type ErrorCode } from '../plain';
import { blankable, numeric } from './fields';

export const data = <S extends z.ZodType>(schema: S): z.ZodObject<{ data: S }> => z.object({ data: schema });

export const acknowledgement = z.object({ message: z.string() });

export const pageQuery = z.object({
  limit: numeric(z.int().min(1).max(LIMITS.maxPageSize)).default(LIMITS.pageSize),
  cursor: blankable(z.string().max(2000)),
});
export type PageQuery = z.output<typeof pageQuery>;

/** Asks for ids in ascending order. */
export const idRange = z.object({ after: z.string(), limit: z.int().min(1).max(1000) });
export type IdRange = z.output<typeof idRange>;

const page = z
  .object({ total: z.int(), totalIsExact: z.boolean(), nextCursor: z.string().nullable() })
  .meta({ id: 'Page' });

export interface Paged<Row> {
  data: Row[];
  page: z.output<typeof page>;
}

export const paged = <S extends z.ZodType>(row: S): z.ZodObject<{ data: z.ZodArray<S>; page: typeof page }> =>
  z.object({ data: z.array(row), page });

const fieldIssue = z.object({
  path: z.string(),
  message: z.string(),
  code: z.enum(['required', 'too_small', 'too_big', 'too_short', 'too_long', 'invalid']),
  limit: z.number().optional().describe('The bound that was missed'),
});
export type FieldIssue = z.output<typeof fieldIssue>;

export const failure = z
  .object({
    success: z.literal(false),
    message: z.string(),
    code: z.enum(Object.keys(ERRORS) as [ErrorCode, ...ErrorCode[]]),
    issues: z.array(fieldIssue).optional().describe('What is wrong with each field, by its dotted path'),
    requestId: z.string().describe('Finds this request in the logs'),
  })
  .meta({ id: 'Failure' });
export type Failure = z.output<typeof failure>;
