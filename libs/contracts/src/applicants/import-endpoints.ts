import { z } from 'zod';
import { recruiters } from '../core/access';
import { acknowledgement, data, paged, pageQuery } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { id, instant, jsonField, pathId, requiredText, signature, text, timeZone } from '../core/fields';
import {
  APPLICANT_STATUSES,
  DATE_ORDERS,
  IMPORT_FIELDS,
  IMPORT_QUESTIONS,
  IMPORT_STATES,
  LIMITS,
} from '../plain';
import { file } from './schemas';

const field = z.enum(IMPORT_FIELDS);
const status = z.enum(APPLICANT_STATUSES);
const dateOrder = z.enum(DATE_ORDERS);

const importChoices = z
  .object({
    table: z
      .string()
      .max(400)
      .optional()
      .describe('A sheet, or a table in the ZIP. At first, the one whose headings are best known'),
    dateOrder: dateOrder.optional().describe('For dates such as 03/04/2026. At first, what the file shows'),
    timeZone: timeZone.optional().describe('Of times that name none. At first, the company’s'),
    columns: z
      .array(z.object({ column: requiredText(200).describe('Its letter or its heading'), field }))
      .max(LIMITS.importColumns)
      .default([]),
    jobs: z
      .array(
        z.object({
          name: text(200).describe('As the file has it. Empty for the rows that name no job'),
          job: requiredText(200).describe('A job’s id or title. A title that no job has becomes a draft'),
        }),
      )
      .max(LIMITS.importJobs)
      .default([]),
    stages: z
      .array(
        z.object({
          name: requiredText(60).describe('As the file has it'),
          status,
          keepsName: z
            .boolean()
            .default(true)
            .describe('It becomes a stage, rather than going to the status’s first'),
        }),
      )
      .max(LIMITS.importStages)
      .default([]),
  })
  .meta({ id: 'ImportChoices' });
export type ImportChoices = z.output<typeof importChoices>;

const understoodApplicant = z
  .object({
    personalInfo: z.object({
      firstName: z.string(),
      lastName: z.string(),
      email: z.string(),
      phone: z.string(),
      phoneNumber: z.string(),
      location: z.string(),
    }),
    position: z.object({ title: z.string(), department: z.string() }),
    status: z.object({
      current: status,
      stage: z.object({ name: z.string() }),
      since: instant.optional(),
      formerStage: z
        .string()
        .optional()
        .describe('The stage that they left when they were hired, rejected or withdrew'),
      reason: z.string().optional(),
    }),
    tags: z.array(z.string()),
    source: z.object({ type: z.string(), platform: z.string() }),
    notes: z.array(z.object({ text: z.string() })),
    details: z
      .array(z.object({ label: z.string(), value: z.string() }))
      .describe('They become one more note'),
    coverLetter: z.string(),
    resume: z
      .object({
        fileName: z.string(),
        text: z.string().optional().describe('Of a JSON Resume, in a dry run'),
      })
      .optional(),
    createdAt: instant.optional(),
    warnings: z.array(z.string()),
  })
  .meta({ id: 'UnderstoodApplicant' });
export type UnderstoodApplicant = z.output<typeof understoodApplicant>;

const counts = z.object({
  added: z.int(),
  known: z.int().describe('Rows that an earlier import brought in. They are left as they are'),
  refused: z.int(),
  warned: z.int().describe('Of those added, the ones with a warning'),
  resumes: z.int(),
});
export type ImportCounts = z.output<typeof counts>;

const problem = z.object({ row: z.int(), isRefused: z.boolean(), reason: z.string() });
export type ImportProblem = z.output<typeof problem>;

const preview = z.object({
  table: z.string(),
  tables: z.array(z.string()),
  questions: z.array(z.enum(IMPORT_QUESTIONS)).describe('The import starts only once there are none'),
  dates: z
    .object({ row: z.int(), value: z.string(), order: dateOrder.optional() })
    .optional()
    .describe('A date that reads both ways, with the order in which it is read'),
  columns: z.array(
    z.object({ letter: z.string(), heading: z.string(), field, examples: z.array(z.string()) }),
  ),
  jobs: z.array(
    z.object({
      name: z.string(),
      rows: z.int(),
      title: z.string(),
      jobId: id.optional().describe('Absent for a job that the import creates'),
    }),
  ),
  stages: z.array(
    z.object({
      name: z.string(),
      rows: z.int(),
      status,
      keepsName: z.boolean(),
      isNew: z.boolean().describe('The import adds it to a job’s pipeline'),
    }),
  ),
  expected: counts,
  unusedFiles: z.int().describe('Files in the ZIP that belong to no row'),
  retention: z.object({
    rows: z.int().describe('Of those to be added, the ones of whom nothing is dated after `before`'),
    before: instant,
    isApplied: z.boolean().describe('The policy is confirmed, so they will be erased'),
  }),
  sample: z.array(understoodApplicant.extend({ row: z.int() })),
  problems: z.array(problem).describe('The first ones'),
});
export type ImportPreview = z.output<typeof preview>;

const importRow = z
  .object({
    _id: id,
    fileName: z
      .string()
      .describe('Empty once the import of a single row has ended, since it may be a person’s name'),
    state: z.enum(IMPORT_STATES),
    error: z.string().optional().describe('Why it failed'),
    by: signature,
    createdAt: instant,
    rows: z.int(),
    processed: z.int(),
    counts,
    undo: z
      .object({
        by: signature,
        at: instant,
        removed: z.int(),
        kept: z.int().describe('Worked on since the import'),
        held: z.int().describe('Under a legal hold'),
      })
      .optional(),
  })
  .meta({ id: 'ImportRow' });
export type ImportRow = z.output<typeof importRow>;

const wholeImport = importRow
  .extend({
    choices: importChoices.optional().describe('Until it starts'),
    preview: preview
      .optional()
      .describe('Until it starts. While it is `checking`, that of the earlier choices'),
    problems: z.array(problem).describe('The first ones that the import met. They are kept for 7 days'),
    refusedRows: file
      .optional()
      .describe('A CSV file of the refused rows with their reasons, kept for 7 days'),
    resumesWaiting: z.int().describe('Stored, but not yet read'),
  })
  .meta({ id: 'Import' });
export type Import = z.output<typeof wholeImport>;

const params = z.object({ importId: pathId });

export const upload = endpoint({
  id: 'applicants.uploadImport',
  method: 'POST',
  path: '/imports',
  summary: 'Upload a file of applicants, and have it checked. Nothing is imported yet',
  access: recruiters,
  upload: 'import',
  body: z.object({ choices: jsonField(importChoices).prefault({}) }),
  status: 201,
  output: data(wholeImport),
});

export const list = endpoint({
  id: 'applicants.listImports',
  method: 'GET',
  path: '/imports',
  summary: 'The company’s imports, newest first',
  access: recruiters,
  query: pageQuery,
  output: paged(importRow),
});

export const get = endpoint({
  id: 'applicants.getImport',
  method: 'GET',
  path: '/imports/:importId',
  summary: 'An import’s preview, progress or result',
  access: recruiters,
  params,
  output: data(wholeImport),
});

export const choose = endpoint({
  id: 'applicants.chooseForImport',
  method: 'PUT',
  path: '/imports/:importId/choices',
  summary: 'Replace the choices of an import that has not started, and have its file checked again',
  access: recruiters,
  params,
  body: importChoices,
  output: data(wholeImport),
});

export const start = endpoint({
  id: 'applicants.startImport',
  method: 'POST',
  path: '/imports/:importId/start',
  summary: 'Import what the preview shows',
  access: recruiters,
  params,
  output: data(wholeImport),
});

export const undo = endpoint({
  id: 'applicants.undoImport',
  method: 'POST',
  path: '/imports/:importId/undo',
  summary: 'Stop an import, and erase the applicants, jobs and stages that it added',
  access: recruiters,
  params,
  body: z
    .object({
      includeWorkedOn: z.boolean().default(false).describe('Also erase those who have been worked on since'),
    })
    .prefault({}),
  output: data(wholeImport),
});

export const discard = endpoint({
  id: 'applicants.discardImport',
  method: 'DELETE',
  path: '/imports/:importId',
  summary: 'Drop an import that has not started, with its file',
  access: recruiters,
  params,
  output: acknowledgement,
});
