import { z } from 'zod';
import { anyone, assignedMembers, hiringTeam } from '../core/access';
import { acknowledgement, data, paged, pageQuery } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { blankable, companyParams, pathId, text, vocabulary } from '../core/fields';
import { APPLICANT_SORTS, APPLICANT_STATUSES, LIMITS } from '../plain';
import { resumeContact } from './resume';
import { applicant, applicantCounts, applicantRow, application } from './schemas';

const applicantParams = z.object({ id: pathId });

export const submit = endpoint({
  id: 'applicants.submit',
  method: 'POST',
  path: '/applicants/submit-application',
  summary: 'Apply to an active job. The answer comes once the file and the record are stored',
  access: anyone,
  rateLimit: { counter: 'applications', requests: 600, perMinutes: 60 },
  upload: 'resume',
  body: application,
  status: 201,
  output: acknowledgement,
});

export const readContact = endpoint({
  id: 'applicants.readContact',
  method: 'POST',
  path: '/applicants/read-contact',
  summary:
    'The contact details in a resume, to fill in a form with. They are empty if it cannot be read. Nothing is kept',
  access: anyone,
  rateLimit: { counter: 'resume readings', requests: 30, perMinutes: 60 },
  upload: 'resume',
  discardsUpload: true,
  body: z.object({ jobId: pathId.describe('An active job') }),
  output: data(resumeContact),
});

export const list = endpoint({
  id: 'applicants.list',
  method: 'GET',
  path: '/applicants',
  summary: 'The company’s applicants',
  access: assignedMembers,
  query: pageQuery.extend({
    search: blankable(text(LIMITS.searchCharacters).describe('Starts of words in the name or email address')),
    status: blankable(vocabulary(APPLICANT_STATUSES)),
    jobId: blankable(pathId),
    sort: z.enum(APPLICANT_SORTS).default('-createdAt'),
  }),
  output: paged(applicantRow),
});

export const listUnderCompany = endpoint({
  ...list,
  path: '/companies/:companyId/applicants',
  params: companyParams,
});

export const listOfJob = endpoint({
  ...list,
  id: 'applicants.listOfJob',
  path: '/companies/:companyId/jobs/:jobId/applicants',
  summary: 'One job’s applicants',
  access: hiringTeam,
  params: companyParams.extend({ jobId: pathId }),
  query: list.query.omit({ jobId: true }),
});

export const counts = endpoint({
  id: 'applicants.counts',
  method: 'GET',
  path: '/applicants/counts',
  summary: 'How many applicants there are, by status and by job',
  access: hiringTeam,
  output: data(applicantCounts),
});

export const get = endpoint({
  id: 'applicants.get',
  method: 'GET',
  path: '/applicants/:id',
  summary: 'One applicant, with the resume and its evaluation',
  access: assignedMembers,
  params: applicantParams,
  output: data(applicant),
});

export const update = endpoint({
  id: 'applicants.update',
  method: 'PUT',
  path: '/applicants/:id',
  summary:
    'Move an applicant to a stage, or to a status’s first. Sending `rejected` confirms an automatic rejection',
  access: hiringTeam,
  params: applicantParams,
  body: z.object({
    status: z
      .object({
        current: vocabulary(APPLICANT_STATUSES).optional(),
        stage: z
          .union([text(50), z.object({ id: text(50) }).transform(({ id }) => id)])
          .optional()
          .describe('Its id. It is passed over if it is not of the status `current`'),
        reason: text(500).default(''),
      })
      .refine(({ current, stage }) => current ?? stage, {
        path: ['current'],
        message: 'A status or a stage is required',
      }),
  }),
  output: data(applicant),
});
