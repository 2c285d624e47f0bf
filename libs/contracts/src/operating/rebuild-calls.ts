// The steps of `muster rebuild`. Each call does one short batch for the current company, and may be repeated.
import { z } from 'zod';
import { internalCall, type InternalCall } from '../core/endpoint';

const input = z.object({ after: z.string().default('').describe('The last answer’s `next`') });
const output = z.object({
  mended: z.int().describe('How many records were wrong, missing or left over'),
  next: z.string().nullable().describe('Null at the end, and the same as `after` if the batch has to wait'),
});

export type RebuildPlace = z.output<typeof input>;
export type Rebuilt = z.output<typeof output>;

export interface RebuildStep extends InternalCall {
  title: string;
  input: typeof input;
  output: typeof output;
}

const step = (id: InternalCall['id'], title: string): RebuildStep => ({
  ...internalCall({ id, input, output, patient: true }),
  title,
});

/** In order: a step may read what an earlier one has mended. */
export const rebuildSteps = {
  employer: step('jobs.rebuildEmployer', 'Company details on jobs'),
  jobSearch: step('jobs.rebuildSearch', 'Job search'),
  traffic: step('jobs.rebuildTraffic', 'Totals of views, clicks and applications'),
  trafficDays: step('jobs.rebuildTrafficDays', 'Each board’s traffic by day'),
  jobCopies: step('applicants.rebuildJobCopies', 'Copies of jobs'),
  interviewCopies: step('applicants.rebuildInterviewCopies', 'Copies of interviews'),
  applicantSearch: step('applicants.rebuildSearch', 'Applicant search, filters and order'),
  sieve: step('applicants.rebuildSieve', 'Searches of several words'),
  labels: step('applicants.rebuildLabels', 'Suggested tags and sources'),
  counts: step('applicants.rebuildCounts', 'Applicant counts'),
  fairness: step('applicants.rebuildFairness', 'Fairness totals'),
  tallies: step('applicants.rebuildTallies', 'Analytics totals'),
  entries: step('applicants.rebuildEntries', 'Each applicant’s part in analytics and fairness'),
  hires: step('jobs.rebuildHires', 'Hires by board'),
  names: step('interviews.rebuildNames', 'Names and titles on interviews'),
  conversations: step('notifications.rebuildConversations', 'Conversation summaries and search'),
  bell: step('notifications.rebuildBell', 'Notifications about deleted applicants'),
};
