import { z } from 'zod';
import { admins, anyoneOrMember, hiringTeam } from '../core/access';
import { acknowledgement, data, paged, pageQuery } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { blankable, companyParams, jobParams, text, vocabulary } from '../core/fields';
import { JOB_STATUSES, LIMITS } from '../plain';
import { newPipeline, stage } from './pipeline';
import { job, jobChanges, newJob, publicJob } from './schemas';

export const create = endpoint({
  id: 'jobs.create',
  method: 'POST',
  path: '/jobs',
  summary: 'Create a job, as a draft unless `status` says otherwise',
  access: hiringTeam,
  body: newJob,
  status: 201,
  output: data(job),
});

export const list = endpoint({
  id: 'jobs.list',
  method: 'GET',
  path: '/jobs',
  summary: 'The company’s jobs, newest first',
  access: hiringTeam,
  query: pageQuery.extend({
    status: blankable(vocabulary(JOB_STATUSES)),
    search: blankable(
      text(LIMITS.searchCharacters).describe('Words in the title, department, place or skills'),
    ),
  }),
  output: paged(job),
});

export const listOfCompany = endpoint({ ...list, path: '/jobs/company/:companyId', params: companyParams });

export const listUnderCompany = endpoint({ ...listOfCompany, path: '/companies/:companyId/jobs' });

export const listActive = endpoint({
  id: 'jobs.listActive',
  method: 'GET',
  path: '/jobs/company/:companyId/active',
  summary: 'The company’s active jobs, as a bare array',
  access: hiringTeam,
  params: companyParams,
  output: z.array(job),
});

export const listActiveUnderCompany = endpoint({ ...listActive, path: '/companies/:companyId/jobs/active' });

export const get = endpoint({
  id: 'jobs.get',
  method: 'GET',
  path: '/jobs/:id',
  summary: 'One job. Without a token, the public fields of an active job',
  access: anyoneOrMember,
  params: jobParams,
  output: data(z.union([job, publicJob])),
});

export const update = endpoint({
  id: 'jobs.update',
  method: 'PUT',
  path: '/jobs/:id',
  summary: 'Change the given fields; `status` publishes, closes and reopens',
  access: hiringTeam,
  params: jobParams,
  body: jobChanges,
  output: data(job),
});

export const remove = endpoint({
  id: 'jobs.remove',
  method: 'DELETE',
  path: '/jobs/:id',
  summary: 'Hide a job everywhere. Its applicants are kept',
  access: hiringTeam,
  params: jobParams,
  output: acknowledgement,
});

export const duplicate = endpoint({
  id: 'jobs.duplicate',
  method: 'POST',
  path: '/jobs/:id/duplicate',
  summary: 'Copy a job as a draft, without its closing date',
  access: hiringTeam,
  params: jobParams,
  status: 201,
  output: data(job),
});

export const preview = endpoint({
  id: 'jobs.preview',
  method: 'POST',
  path: '/jobs/preview',
  summary: 'Make a secret address, good for 30 minutes, that shows unsaved fields as the public page would',
  access: hiringTeam,
  body: newJob,
  output: data(z.object({ path: z.string().describe('On the pages’ origin') })),
});

const pipelineOnly = z.object({ pipeline: z.array(stage) });

export const getDefaultPipeline = endpoint({
  id: 'jobs.getDefaultPipeline',
  method: 'GET',
  path: '/pipelines/default',
  summary: 'The stages that a new job starts with',
  access: hiringTeam,
  output: data(pipelineOnly),
});

export const saveDefaultPipeline = endpoint({
  id: 'jobs.saveDefaultPipeline',
  method: 'PUT',
  path: '/pipelines/default',
  summary: 'Replace the stages that a new job starts with. Existing jobs keep theirs',
  access: admins,
  body: z.object({ pipeline: newPipeline }),
  output: data(pipelineOnly),
});
