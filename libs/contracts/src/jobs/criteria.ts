import { z } from 'zod';
import { rejectThreshold, shortlistThreshold } from '../auth/company';
import { blankable, numeric, textList, vocabulary } from '../core/fields';
import { EDUCATION_LEVELS, WORK_TYPES } from '../plain';

export const EDUCATION_SPELLINGS = {
  high_school: 'high-school',
  bachelors: 'bachelor',
  masters: 'master',
} as const;

const years = numeric(z.int().min(0).max(60));
const percentage = numeric(z.int().min(0).max(100));

export const aiCriteria = z
  .object({
    customCriteria: z
      .object({
        skills: textList(100).default([]),
        experience: z
          .object({
            requiredTechnologies: textList(100).default([]),
            preferredTechnologies: textList(100).default([]),
            minYears: years.default(0),
            preferredYears: years.default(0),
          })
          .prefault({}),
        education: z
          .object({
            minimumLevel: vocabulary(['any', ...EDUCATION_LEVELS], EDUCATION_SPELLINGS).default('any'),
            preferredFields: textList(100).default([]),
          })
          .prefault({}),
        location: z
          .object({
            remotePreference: vocabulary([...WORK_TYPES, 'flexible']).default('flexible'),
            travelRequired: z.boolean().default(false),
            travelPercentage: percentage.default(0),
            preferredLocations: textList(100).default([]),
          })
          .prefault({}),
      })
      .prefault({}),
    matchingPreferences: z
      .object({
        mustMeetAllRequired: z.boolean().default(false),
        experienceYears: z.boolean().default(false).describe('Whether the minimum years are a gate'),
        skillMatchPercentage: percentage.default(60),
      })
      .prefault({}),
  })
  .meta({ id: 'AiCriteria' });
export type AiCriteria = z.output<typeof aiCriteria>;

export const thresholds = z
  .object({
    automatchThreshold: blankable(shortlistThreshold),
    autoRejectThreshold: blankable(rejectThreshold),
    enableAutoApprove: blankable(z.boolean()),
    enableAutoReject: blankable(z.boolean()),
  })
  .describe('Each replaces the company’s for this job. A blank goes back to the company’s');
