// What each list's file holds. States are written as the API names them, so that a formula that counts them holds in every language.
import { api, fullName, type AuditEntry, type Endpoint, type Paged, type ReplyOf } from '@muster/contracts';
import type { Cell } from '@muster/spreadsheet';
import type en from './locales/en.json';

type Heading = keyof typeof en.column;

type TimeOf = (instant: string | undefined) => Cell;
type Columns<Row> = Partial<Record<Heading, (row: Row, timeOf: TimeOf) => Cell>>;

export interface Table {
  list: Endpoint;
  columns: Columns<unknown>;
}

type RowOf<E extends Endpoint> = ReplyOf<E> extends Paged<infer Row> ? Row : never;

const table = <E extends Endpoint>(list: E, columns: Columns<RowOf<E>>): Table => ({
  list,
  columns: columns as Columns<unknown>,
});

const changesIn = ({ changes }: AuditEntry): string =>
  changes.map(({ field, from, to }) => `${field}: ${from ?? ''} → ${to ?? ''}`).join('\n');

const { exporting } = api;

export const TABLES = new Map<Endpoint, Table>([
  [
    exporting.jobs,
    table(api.jobs.list, {
      id: (job) => job._id,
      job: (job) => job.title,
      department: (job) => job.department,
      status: (job) => job.status,
      type: (job) => job.type,
      location: ({ location }) =>
        [location?.city, location?.state, location?.country].filter(Boolean).join(', '),
      openings: (job) => job.openings,
      views: (job) => job.analytics?.views,
      applications: (job) => job.analytics?.applications,
      created: (job, timeOf) => timeOf(job.createdAt),
      published: (job, timeOf) => timeOf(job.publishedAt),
      closed: (job, timeOf) => timeOf(job.closedAt),
    }),
  ],
  [
    exporting.interviews,
    table(api.interviews.list, {
      id: (interview) => interview._id,
      applicant: (interview) => interview.applicantName,
      job: (interview) => interview.jobTitle,
      start: (interview, timeOf) => timeOf(interview.startTime),
      minutes: (interview) => interview.duration,
      type: (interview) => interview.type,
      status: (interview) => interview.status,
      interviewers: ({ interviewers }) => interviewers.map(({ name }) => name).join(', '),
      location: (interview) => interview.location || interview.zoomLink,
      notes: (interview) => interview.notes,
    }),
  ],
  [
    exporting.figure,
    table(api.analytics.listBehind, {
      id: ({ applicant }) => applicant._id,
      applicant: ({ applicant }) => fullName(applicant.personalInfo),
      email: ({ applicant }) => applicant.personalInfo.email,
      job: ({ applicant }) => applicant.position.title,
      status: ({ applicant }) => applicant.status.current,
      source: ({ applicant }) => applicant.source.platform,
      time: ({ at }, timeOf) => timeOf(at),
    }),
  ],
  [
    exporting.conversations,
    table(api.messages.list, {
      applicant: (conversation) => conversation.applicantName,
      email: (conversation) => conversation.email,
      job: (conversation) => conversation.jobTitle,
      lastMessage: ({ last }) => last?.preview,
      time: ({ last }, timeOf) => timeOf(last?.at),
      unread: (conversation) => conversation.unread,
    }),
  ],
  [
    exporting.workflowRuns,
    table(api.workflows.listRuns, {
      id: (run) => run._id,
      time: (run, timeOf) => timeOf(run.createdAt),
      workflow: (run) => run.workflowName,
      applicant: (run) => run.applicantName,
      trigger: (run) => run.trigger,
      status: (run) => run.state,
      steps: ({ steps }) => steps.map(({ action, state }) => `${action.type}: ${state}`).join('\n'),
    }),
  ],
  [
    exporting.expenses,
    table(api.boardResults.listExpenses, {
      date: (expense) => expense.date,
      board: (expense) => expense.board,
      job: (expense) => expense.jobTitle,
      amount: (expense) => expense.amount,
      notes: (expense) => expense.note,
    }),
  ],
  [
    exporting.members,
    table(api.team.listMembers, {
      member: (member) => fullName(member),
      email: (member) => member.email,
      title: (member) => member.title,
      role: (member) => member.role,
      joined: (member, timeOf) => timeOf(member.joinedAt),
    }),
  ],
  [
    exporting.auditLog,
    table(api.team.listAuditLog, {
      time: (entry, timeOf) => timeOf(entry.at),
      action: (entry) => entry.action,
      member: (entry) => entry.actor.name,
      apiKey: (entry) => entry.apiKey,
      subject: (entry) => entry.subject,
      changes: changesIn,
      address: (entry) => entry.address,
    }),
  ],
]);
