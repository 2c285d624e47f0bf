import { z } from 'zod';
import { hiringTeam, recruiters } from '../core/access';
import { acknowledgement, data, paged, pageQuery } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { blankable, pathId } from '../core/fields';
import { LIMITS } from '../plain';
import { dryRunResult, workflow, workflowChoices, workflowFields, workflowRun } from './workflows';

const params = z.object({ workflowId: pathId });
const runParams = z.object({ runId: pathId });
const { description, isActive, job, tags } = workflowFields.shape;

export const list = endpoint({
  id: 'applicants.listWorkflows',
  method: 'GET',
  path: '/workflows',
  summary: 'The company’s workflows, oldest first',
  access: recruiters,
  output: data(z.array(workflow)),
});

export const create = endpoint({
  id: 'applicants.createWorkflow',
  method: 'POST',
  path: '/workflows',
  summary: 'Create a workflow. It acts on what happens from now on',
  access: recruiters,
  body: workflowFields.extend({
    description: description.default(''),
    isActive: isActive.default(true),
    job: job.default(null),
    tags: tags.default([]),
  }),
  status: 201,
  output: data(workflow),
});

export const update = endpoint({
  id: 'applicants.updateWorkflow',
  method: 'PUT',
  path: '/workflows/:workflowId',
  summary: 'Change the fields that are given. Switching it off cancels the steps that wait',
  access: recruiters,
  params,
  body: workflowFields.partial(),
  output: data(workflow),
});

export const remove = endpoint({
  id: 'applicants.removeWorkflow',
  method: 'DELETE',
  path: '/workflows/:workflowId',
  summary: 'Delete a workflow, and cancel the steps that wait. Its history stays',
  access: recruiters,
  params,
  output: acknowledgement,
});

export const trigger = endpoint({
  id: 'applicants.triggerWorkflow',
  method: 'POST',
  path: '/workflows/:workflowId/trigger',
  summary:
    'Run a workflow now: for those named, or else for all who meet its conditions and for whom it has never run',
  access: recruiters,
  params,
  body: z
    .object({
      applicantId: pathId.optional(),
      applicantIds: z.array(pathId).min(1).max(LIMITS.bulkApplicants).optional(),
    })
    // A misspelt name would otherwise mean everyone.
    .strict(),
  output: data(z.object({ started: z.int().describe('Those who meet the conditions') })),
});

export const dryRun = endpoint({
  id: 'applicants.dryRunWorkflow',
  method: 'POST',
  path: '/workflows/dry-run',
  summary: 'Whom a workflow, saved or not, would affect now, and how. Nothing is changed',
  access: recruiters,
  body: workflowFields.pick({ trigger: true, actions: true }).extend({
    job: job.default(null),
    _id: pathId.optional().describe('Of the saved workflow, to tell for whom it has run'),
  }),
  output: data(dryRunResult),
});

export const choices = endpoint({
  id: 'applicants.workflowChoices',
  method: 'GET',
  path: '/workflows/choices',
  summary: 'The jobs, stages and questions that a workflow can name, for one job or for all',
  access: hiringTeam,
  query: z.object({ jobId: blankable(pathId) }),
  output: data(workflowChoices),
});

export const listRuns = endpoint({
  id: 'applicants.listWorkflowRuns',
  method: 'GET',
  path: '/workflow-runs',
  summary: 'What workflows did, newest first',
  access: hiringTeam,
  query: pageQuery.extend({
    workflowId: blankable(pathId),
    applicantId: blankable(pathId),
    state: blankable(z.enum(['matched', 'waiting', 'failed', 'stopped', 'unmatched'])),
  }),
  output: paged(workflowRun),
});

export const getRun = endpoint({
  id: 'applicants.getWorkflowRun',
  method: 'GET',
  path: '/workflow-runs/:runId',
  summary: 'One run of a workflow',
  access: hiringTeam,
  params: runParams,
  output: data(workflowRun),
});

export const retryRun = endpoint({
  id: 'applicants.retryWorkflowRun',
  method: 'POST',
  path: '/workflow-runs/:runId/retry',
  summary: 'Try a run’s failed steps again, if they still make sense',
  access: recruiters,
  params: runParams,
  output: data(workflowRun),
});
