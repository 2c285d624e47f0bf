import { z } from 'zod';
import { anyone, assignedMembers, hiringTeam } from '../core/access';
import { acknowledgement, data, paged, pageQuery } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { applicantParams, companyParams, pathId, text } from '../core/fields';
import { LIMITS } from '../plain';
import { applicantChanges, newApplicant, tagName, tagNames } from './changes';
import { applicantFilters } from './filters';
import { resumeContact } from './resume';
import { applicant, applicantCounts, applicantRow, application } from './schemas';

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
  query: pageQuery.extend(applicantFilters.shape),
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

export const create = endpoint({
  id: 'applicants.create',
  method: 'POST',
  path: '/applicants',
  summary: 'Add an applicant to a job by hand, without a resume. They are sent no mail',
  access: hiringTeam,
  body: newApplicant,
  status: 201,
  output: data(applicant),
});

export const update = endpoint({
  id: 'applicants.update',
  method: 'PUT',
  path: '/applicants/:id',
  summary:
    'Change what is given. A status alone moves to its first stage, and `rejected` confirms an automatic rejection',
  access: hiringTeam,
  params: applicantParams,
  body: applicantChanges,
  output: data(applicant),
});

export const undoMove = endpoint({
  id: 'applicants.undoMove',
  method: 'POST',
  path: '/applicants/:id/undo-move',
  summary: 'Take back one’s own last move, unless it is a rejection that has taken effect',
  access: hiringTeam,
  params: applicantParams,
  output: data(applicant),
});

export const attachResume = endpoint({
  id: 'applicants.attachResume',
  method: 'POST',
  path: '/applicants/:id/resume',
  summary: 'Give an applicant a resume, or a newer one, to be read and scored. An earlier one is kept',
  access: hiringTeam,
  params: applicantParams,
  upload: 'anyResume',
  output: data(applicant),
});

export const remove = endpoint({
  id: 'applicants.remove',
  method: 'DELETE',
  path: '/applicants/:id',
  summary: 'Take an applicant out of lists and counts. Nothing is erased',
  access: hiringTeam,
  params: applicantParams,
  output: acknowledgement,
});

export const restore = endpoint({
  id: 'applicants.restore',
  method: 'POST',
  path: '/applicants/:id/restore',
  summary: 'Bring back a deleted applicant',
  access: hiringTeam,
  params: applicantParams,
  output: data(applicant),
});

export const setTags = endpoint({
  id: 'applicants.setTags',
  method: 'PATCH',
  path: '/applicants/:id/tags',
  summary:
    'Replace the tags with `tags`, or change them by `add` and `remove`, which spare a colleague’s change',
  access: hiringTeam,
  params: applicantParams,
  body: z
    .object({ tags: tagNames, add: tagNames, remove: z.array(tagName).max(LIMITS.tags) })
    .partial()
    .refine(({ tags, add, remove }) => tags ?? add ?? remove, {
      path: ['tags'],
      message: 'A list of tags is required',
    }),
  output: data(applicant),
});

export const facets = endpoint({
  id: 'applicants.facets',
  method: 'GET',
  path: '/applicants/facets',
  summary: 'The tags and the sources that are in use, up to 200 of each, in alphabetical order',
  access: hiringTeam,
  query: z.object({ tag: text(LIMITS.tagCharacters).default('').describe('Only tags that start with this') }),
  output: data(z.object({ tags: z.array(z.string()), sources: z.array(z.string()) })),
});
