import { z } from 'zod';
import { EXPORT_FORMATS } from '../plain';
import { timeZone } from './fields';

/** How an export is to be written. */
export const sheetChoices = z.object({
  format: z.enum(EXPORT_FORMATS).default('csv'),
  sheetZone: timeZone.default('UTC').describe('The time zone in which times are written'),
  separator: z
    .enum([',', ';'])
    .default(',')
    .describe('For CSV. The semicolon brings decimal commas, as Excel expects in much of Europe'),
});
export type SheetChoices = z.output<typeof sheetChoices>;
