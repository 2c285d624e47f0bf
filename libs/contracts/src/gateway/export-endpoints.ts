// The gateway writes these files as they are downloaded, so no copy stays behind for erasure to find.
import { z } from 'zod';
import { listBehind } from '../analytics/endpoints';
import { list as listApplicants } from '../applicants/endpoints';
import { listRuns } from '../applicants/workflow-endpoints';
import { listAuditLog, listMembers } from '../auth/team-endpoints';
import { adminsInPerson, anyone, hiringTeam } from '../core/access';
import { acknowledgement, data } from '../core/answers';
import { endpoint, type Access, type Endpoint } from '../core/endpoint';
import { sheetChoices } from '../core/sheets';
import { listExpenses } from '../distribution/result-endpoints';
import { list as listInterviews } from '../interviews/endpoints';
import { list as listJobs } from '../jobs/endpoints';
import { list as listConversations } from '../notifications/message-endpoints';

interface ListExport<Name extends string, Filters extends z.ZodRawShape> extends Endpoint {
  method: 'GET';
  path: `/exports/${Name}`;
  query: z.ZodObject<Omit<Filters, 'limit' | 'cursor'> & typeof sheetChoices.shape>;
}

function exportOf<Name extends string, Filters extends z.ZodRawShape>(
  name: Name,
  list: Pick<Endpoint, 'path' | 'access'> & { query: z.ZodObject<Filters> },
  access: Access = list.access,
): ListExport<Name, Filters> {
  const { limit, cursor, ...filters } = list.query.shape;
  return {
    id: `gateway.export-${name}`,
    method: 'GET',
    path: `/exports/${name}`,
    summary: `All that GET ${list.path} lists, as CSV or XLSX`,
    access,
    query: z.object({ ...filters, ...sheetChoices.shape }) as ListExport<Name, Filters>['query'],
    produces: 'application/octet-stream',
    output: z.string(),
  };
}

// Interviewers see those whom they meet, but take no lists away.
export const applicants = exportOf('applicants', listApplicants, hiringTeam);
export const interviews = exportOf('interviews', listInterviews, hiringTeam);
export const figure = exportOf('figure', listBehind);
export const jobs = exportOf('jobs', listJobs);
export const conversations = exportOf('conversations', listConversations);
export const workflowRuns = exportOf('workflow-runs', listRuns);
export const expenses = exportOf('expenses', listExpenses);
export const members = exportOf('members', listMembers);
export const auditLog = exportOf('audit-log', listAuditLog);

export const noteReport = endpoint({
  id: 'auth.noteReportExport',
  method: 'POST',
  path: '/exports/reports',
  summary: 'Enter in the audit log that figures were saved as a file, which the browser makes by itself',
  access: hiringTeam,
  output: acknowledgement,
});

export const archiveAddress = endpoint({
  id: 'gateway.archiveAddress',
  method: 'POST',
  path: '/company-archive',
  summary: 'A signed address for the archive of the whole company, to be opened within a minute',
  access: adminsInPerson,
  output: data(z.object({ url: z.string() })),
});

export const archive = endpoint({
  id: 'gateway.archive',
  method: 'GET',
  path: '/company-archive/:signature',
  summary: 'The whole company as a ZIP of JSON and files',
  access: anyone,
  params: z.object({ signature: z.string() }),
  produces: 'application/zip',
  output: z.string(),
});
