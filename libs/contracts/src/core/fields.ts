import { z } from 'zod';
import { EMAIL_PATTERN } from '../plain';

export const id = z.string().regex(/^[0-9a-f]{24}$/, 'Expected an id of 24 hexadecimal digits');

/** An id in a path. Any text passes, so that an id which names nothing answers 404 whatever its form. */
export const pathId = z.string().max(200);

export const companyParams = z.object({ companyId: pathId });

export const jobParams = z.object({ id: pathId });

export const applicantParams = z.object({ id: pathId });

/** A member, with the name that must outlast their place in the company. */
export const signature = z.object({ userId: id, name: z.string() }).meta({ id: 'Signature' });
export type Signature = z.output<typeof signature>;

export const tokenParams = z.object({ token: pathId });

export const instant = z.iso.datetime();
// A later day's end may not be an instant that can be written down.
export const calendarDate = z.iso
  .date('Expected a date as yyyy-MM-dd')
  .refine((date) => date < '3000', 'Expected a date before the year 3000');
export const clockTime = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$|^24:00$/, 'Expected a time as HH:mm');

/** Exports and terminals leave control characters in text. Only tabs and line breaks mean something. A browser sends each break as two. */
const tidy = (value: string): string =>
  value
    .replaceAll('\r\n', '\n')
    .replace(/(?![\t\n\r])\p{Cc}/gu, '')
    .trim();

const oneLine = (value: string): string => tidy(value).replace(/[\t\n\r]+/g, ' ');

/** One line, such as a name. */
export const text = (maxLength: number): z.ZodString => z.string().overwrite(oneLine).max(maxLength);

export const prose = (maxLength: number): z.ZodString => z.string().overwrite(tidy).max(maxLength);

const required = (message: string): z.ZodString =>
  z.string({ error: ({ input }) => (input === undefined ? message : undefined) });

export const requiredText = (maxLength: number, message = 'This field is required'): z.ZodString =>
  required(message).overwrite(oneLine).min(1, message).max(maxLength);

export const requiredProse = (maxLength: number, message: string): z.ZodString =>
  required(message).overwrite(tidy).min(1, message).max(maxLength);

export const emailAddress = (missingMessage?: string): z.ZodString =>
  requiredText(254, missingMessage).toLowerCase().regex(EMAIL_PATTERN, 'Please enter a valid email address');

/** Forms send an empty row where nothing was typed; those are dropped. */
export const textList = (maxLength: number): z.ZodType<string[], string[]> =>
  z
    .array(text(maxLength))
    .max(200)
    .overwrite((items) => items.filter(Boolean));

/** Forms send `''` or `null` for a field that was left empty. */
export const blankable = <S extends z.ZodType>(
  schema: S,
): z.ZodOptional<z.ZodType<z.output<S> | undefined, z.input<S> | '' | null>> =>
  z
    .preprocess(
      (value: z.input<S> | '' | null) => (value === '' || value === null ? undefined : value),
      schema.optional(),
    )
    .optional();

/** A number, or the digits that a form field holds. */
export const numeric = (schema: z.ZodNumber): z.ZodType<number, number | string> =>
  z.preprocess(
    (value: number | string) =>
      typeof value === 'string' && /^\s*-?\d+(\.\d+)?\s*$/.test(value) ? Number(value) : value,
    schema,
  );

/** A boolean, or the word that a multipart form holds for one. */
export const flag: z.ZodType<boolean, boolean | string> = z.preprocess(
  (value: boolean | string) => (value === '' ? false : value),
  z.union([z.boolean(), z.stringbool()], 'Expected true or false'),
);

/** One of `values`, in any letter case or under one of its other spellings. */
export function vocabulary<const V extends readonly [string, ...string[]]>(
  values: V,
  spellings: Record<string, V[number]> = {},
): z.ZodType<V[number], string> {
  const known = new Map([
    ...values.map((value) => [value.toLowerCase(), value] as const),
    ...Object.entries(spellings),
  ]);
  return z.preprocess(
    (value: string) => (typeof value === 'string' ? (known.get(value.trim().toLowerCase()) ?? value) : value),
    z.enum(values),
  );
}

const ZONE_ABBREVIATIONS = new Map([
  ['EST', 'America/New_York'],
  ['CST', 'America/Chicago'],
  ['PST', 'America/Los_Angeles'],
]);

/** Intl knows these, but neither IANA, Temporal nor MongoDB does. */
const INTL_ALIAS =
  /^(?:ACT|AET|AGT|ART|AST|BET|BST|CAT|CNT|CST|CTT|EAT|ECT|IET|IST|JST|MIT|NET|NST|PLT|PNT|PRT|PST|SST|VST)$/i;

const ianaNameOf = (name: string): string =>
  ZONE_ABBREVIATIONS.get(name) ??
  (INTL_ALIAS.test(name)
    ? new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone
    : name);

function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone: name });
    return true;
  } catch {
    return false;
  }
}

export const timeZone = text(64)
  .overwrite(ianaNameOf)
  .refine(isTimeZone, 'Expected an IANA time zone, such as Europe/Berlin');

/** A link that is safe to follow: http or https only. Without a scheme, https is meant. */
export const webLink = z
  .string()
  .overwrite(oneLine)
  .overwrite((link) => (link === '' || /^[a-z]+:/i.test(link) ? link : `https://${link}`))
  // With the scheme, or what was stored could not be read back.
  .max(500)
  .refine(
    (link) => link === '' || (/^https?:\/\/\S+$/i.test(link) && URL.canParse(link)),
    'Expected a link that starts with http:// or https://',
  );

/** A multipart field that holds JSON. */
export const jsonField = <S extends z.ZodType>(schema: S): z.ZodType<z.output<S>, z.input<S>> =>
  z.preprocess((value: z.input<S>, context) => {
    if (typeof value !== 'string') return value;
    if (!value.trim()) return {};
    try {
      return JSON.parse(value) as unknown;
    } catch {
      context.addIssue('This field is not valid JSON');
      return z.NEVER;
    }
  }, schema);
