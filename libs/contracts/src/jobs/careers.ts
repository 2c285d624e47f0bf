import { z } from 'zod';
import { branding } from '../core/branding';
import { JOB_TYPES, LANGUAGES, WORK_TYPES } from '../plain';
import { publicJob } from './schemas';

export const employer = z
  .object({
    companyName: z.string(),
    companyWebsite: z.string().optional(),
    branding,
    careersUrl: z.string(),
    language: z.enum(LANGUAGES).describe('The job’s, or that of most of the board’s jobs'),
  })
  .meta({ id: 'Employer' });
export type Employer = z.output<typeof employer>;

export const board = employer
  .extend({
    slug: z.string().describe('The present one, if an earlier one or the company’s id was asked for'),
    openJobs: z.int(),
    filters: z
      .object({
        departments: z.array(z.string()),
        places: z.array(z.string()),
        types: z.array(z.enum(JOB_TYPES)),
        workTypes: z.array(z.enum(WORK_TYPES)),
      })
      .describe('The values that its open jobs have'),
  })
  .meta({ id: 'Board' });
export type Board = z.output<typeof board>;

export const boardJob = publicJob
  .pick({
    _id: true,
    title: true,
    language: true,
    department: true,
    type: true,
    location: true,
    salary: true,
    closingDate: true,
    publishedAt: true,
    jobUrl: true,
    applyUrl: true,
  })
  .extend({ place: z.string().describe('The location in a line, or empty') })
  .meta({ id: 'BoardJob' });
export type BoardJob = z.output<typeof boardJob>;
