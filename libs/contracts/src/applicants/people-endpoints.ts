import { z } from 'zod';
import { hiringTeam, recruiters } from '../core/access';
import { acknowledgement, data } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { applicantParams, id, instant, jobParams, pathId, signature } from '../core/fields';
import { DUPLICATE_SIGNS } from '../plain';
import { aiEvaluation } from './evaluation';
import { applicant, applicantRow } from './schemas';

const merge = z
  .object({
    _id: id,
    names: z.array(z.string()).describe('The one kept, and the one merged into it'),
    by: signature,
    at: instant,
  })
  .meta({ id: 'Merge' });
export type Merge = z.output<typeof merge>;

const pair = z.object({ applicantId: pathId });

const pastCandidate = z.object({
  applicant: applicantRow,
  aiEvaluation: aiEvaluation.describe('Against this job, by the built-in method'),
  rejection: z
    .object({
      reason: z.object({ id: z.string(), name: z.string() }).optional(),
      note: z.string().describe('The words of whoever rejected them'),
    })
    .optional()
    .describe('Why the earlier application was rejected'),
});
export type PastCandidate = z.output<typeof pastCandidate>;

export const person = endpoint({
  id: 'applicants.person',
  method: 'GET',
  path: '/applicants/:id/person',
  summary: 'The same person’s other applications, and the merges that joined them',
  access: hiringTeam,
  params: applicantParams,
  output: data(z.object({ applications: z.array(applicantRow), merges: z.array(merge) })),
});

export const duplicates = endpoint({
  id: 'applicants.duplicates',
  method: 'GET',
  path: '/applicants/:id/duplicates',
  summary: 'Other people who are likely to be the same one',
  access: recruiters,
  params: applicantParams,
  output: data(z.array(z.object({ applicant: applicantRow, signs: z.array(z.enum(DUPLICATE_SIGNS)) }))),
});

export const dismissDuplicate = endpoint({
  id: 'applicants.dismissDuplicate',
  method: 'POST',
  path: '/applicants/:id/distinct',
  summary: 'Say that another applicant is a different person',
  access: recruiters,
  params: applicantParams,
  body: pair,
  output: acknowledgement,
});

export const mergePeople = endpoint({
  id: 'applicants.mergePeople',
  method: 'POST',
  path: '/applicants/:id/merges',
  summary: 'Merge another applicant’s person into this one’s. Every application stays as it is',
  access: recruiters,
  params: applicantParams,
  body: pair,
  status: 201,
  output: data(merge),
});

export const undoMerge = endpoint({
  id: 'applicants.undoMerge',
  method: 'DELETE',
  path: '/merges/:mergeId',
  summary: 'Undo a merge, at any time and in any order',
  access: recruiters,
  params: z.object({ mergeId: pathId }),
  output: acknowledgement,
});

export const pastCandidates = endpoint({
  id: 'applicants.pastCandidates',
  method: 'GET',
  path: '/jobs/:id/past-candidates',
  summary: 'The best matches for a job among those who agreed to be considered for others',
  access: recruiters,
  slow: true,
  params: jobParams,
  output: data(
    z.object({ matches: z.array(pastCandidate), considered: z.int().describe('How many were scored') }),
  ),
});

export const addPastCandidate = endpoint({
  id: 'applicants.addPastCandidate',
  method: 'POST',
  path: '/jobs/:id/past-candidates',
  summary: 'Add one to the job, with the resume of an earlier application. They are sent no mail',
  access: recruiters,
  params: jobParams,
  body: pair,
  status: 201,
  output: data(applicant),
});
