import { z } from 'zod';
import { idRange } from '../core/answers';
import { internalCall } from '../core/endpoint';
import { calendarDate, id, instant } from '../core/fields';
import { premiumChanges, premiumDistribution } from '../distribution/jobtarget';
import { indeedIntegration, indeedSettings } from '../distribution/indeed';
import { heldReport } from '../privacy/records';
import { stage } from './pipeline';
import { screeningQuestion } from './questions';
import { job } from './schemas';

export const countActive = internalCall({ id: 'jobs.countActive', input: z.object({}), output: z.int() });

/** The ids of the jobs whose hiring team the user is on. */
export const assignedTo = internalCall({
  id: 'jobs.assignedTo',
  input: z.object({ userId: id }),
  output: z.array(id),
});

export const getPremiumDistribution = internalCall({
  id: 'jobs.getPremiumDistribution',
  input: z.object({}),
  output: premiumDistribution,
});

export const savePremiumDistribution = internalCall({
  id: 'jobs.savePremiumDistribution',
  input: premiumChanges,
  output: premiumDistribution,
});

export const getIndeedIntegration = internalCall({
  id: 'jobs.getIndeedIntegration',
  input: z.object({}),
  output: indeedIntegration,
});

export const saveIndeedIntegration = internalCall({
  id: 'jobs.saveIndeedIntegration',
  input: indeedSettings.partial(),
  output: indeedIntegration,
});

/** What was paid to each board on these days, for the jobs that the caller reaches or for some of them. */
export const spending = internalCall({
  id: 'jobs.spending',
  input: z.object({ from: calendarDate, to: calendarDate, jobIds: z.array(id).optional() }),
  output: z.array(z.object({ board: z.string(), cents: z.int() })),
});

/** Refuses an address that Muster gave to no board. JobTarget's has a job in it, and Indeed's has none. */
export const checkDeliveryAddress = internalCall({
  id: 'jobs.checkDeliveryAddress',
  input: z.object({ token: z.string(), jobId: z.string().optional() }),
  output: z.object({}),
});

const feedAddress = z.object({ token: z.string(), board: z.string() });

/** Names the feed's present content, and counts as a fetch if `readBy` is given. */
export const openFeed = internalCall({
  id: 'jobs.openFeed',
  input: feedAddress.extend({ readBy: z.string().optional() }),
  output: z.object({ etag: z.string(), modifiedAt: instant }),
});

/** A feed is its parts, one after another. */
export const readFeed = internalCall({
  id: 'jobs.readFeed',
  input: feedAddress.extend({ cursor: id.optional() }),
  output: z.object({ xml: z.string(), nextCursor: id.optional() }),
});

const jobWithPast = job.extend({
  /** A deleted job is `closed`, and is still found because its applicants are kept. */
  deletedAt: instant.optional(),
  /** Recent wordings, which a form that is still open may show. */
  earlierQuestions: z.array(
    z.object({ version: z.int(), questions: z.array(screeningQuestion), replacedAt: instant }),
  ),
  /** For each removed stage, the one that its applicants go to. */
  stageMoves: z.record(z.string(), z.string()),
});
export type JobWithPast = z.output<typeof jobWithPast>;

/** Looks in every company, because an application names only its job. */
export const findJob = internalCall({
  id: 'jobs.findJob',
  input: z.object({ jobId: z.string() }),
  output: jobWithPast.nullable(),
});

/** With the deleted ones. */
export const jobIds = internalCall({ id: 'jobs.jobIds', input: idRange, output: z.array(id) });

const jobOutline = job.pick({
  _id: true,
  title: true,
  department: true,
  language: true,
  status: true,
  pipeline: true,
});
export type JobOutline = z.output<typeof jobOutline>;

/** Every job that is not deleted, newest first, and the pipeline that a new one gets. */
export const outlines = internalCall({
  id: 'jobs.outlines',
  input: z.object({}),
  output: z.object({ jobs: z.array(jobOutline), defaultPipeline: z.array(stage) }),
  patient: true,
});

/** Makes the job as a draft if no job has its id, and adds the stages for which there is room. It may be repeated. */
export const prepareForImport = internalCall({
  id: 'jobs.prepareForImport',
  input: jobOutline
    .pick({ _id: true, title: true, department: true, language: true })
    .extend({ createdBy: id, stages: z.array(stage) }),
  output: jobOutline,
  patient: true,
});

/** Removes the stages, or the whole job if it is still the draft that an import made. */
export const takeBackImport = internalCall({
  id: 'jobs.takeBackImport',
  input: z.object({ jobId: id, removesJob: z.boolean(), stageIds: z.array(z.string()) }),
  output: z.object({}),
  patient: true,
});

export const reportsHeld = internalCall({
  id: 'jobs.reportsHeld',
  input: z.object({ applicantId: id }),
  output: z.array(heldReport),
  patient: true,
});

/** Takes erased people’s hires from before a time out of the boards’ figures. */
export const expireHires = internalCall({
  id: 'jobs.expireHires',
  input: z.object({ before: instant }),
  output: z.object({}),
  patient: true,
});
