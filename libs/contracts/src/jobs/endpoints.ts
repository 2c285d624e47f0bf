import { z } from 'zod';
import { anyoneOrMember, hiringTeam } from '../core/access';
import { data, paged, pageQuery } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { blankable, companyParams, pathId, vocabulary } from '../core/fields';
import { JOB_STATUSES } from '../plain';
import { job, jobChanges, newJob, publicJob } from './schemas';

const jobParams = z.object({ id: pathId });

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
  query: pageQuery.extend({ status: blankable(vocabulary(JOB_STATUSES)) }),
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
  summary: 'Change the given fields; `{"status": "active"}` publishes',
  access: hiringTeam,
  params: jobParams,
  body: jobChanges,
  output: data(job),
});
