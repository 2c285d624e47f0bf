import { LONG_WAIT_DAYS } from '@muster/contracts/plain';
import { useCanHire, useManagesWorkflows, useUser } from '@muster/web/session';
import {
  CalendarClock,
  CalendarX2,
  ClipboardPen,
  FileExclamationPoint,
  Hourglass,
  Inbox,
  MailQuestionMark,
  MailX,
  Megaphone,
  MessageSquare,
  UserRoundX,
  Workflow,
  type LucideIcon,
} from 'lucide-react';
import { useApplicantFigures, useInterviewFigures, useJobFigures, useMailCounts } from './queries';

const KINDS = {
  interviews: { Icon: CalendarClock, to: '/calendar' },
  scorecards: { Icon: ClipboardPen, to: '/dashboard?list=scorecards' },
  review: { Icon: Inbox, to: '/applicants?toReview=true' },
  replies: { Icon: MessageSquare, to: '/messages?view=unread' },
  rejections: { Icon: UserRoundX, to: '/applicants?awaitingConfirmation=true' },
  waiting: { Icon: Hourglass, to: `/applicants?waitingDays=${LONG_WAIT_DAYS}` },
  tray: { Icon: MailQuestionMark, to: '/messages?view=tray' },
  concerns: { Icon: CalendarX2, to: '/calendar', isFailure: true },
  mail: { Icon: MailX, to: '/messages?view=failed', isFailure: true },
  postings: { Icon: Megaphone, to: '/job-distribution?failed=true', isFailure: true },
  workflows: { Icon: Workflow, to: '/workflows?tab=history&runs=failed', isFailure: true },
  unreadable: { Icon: FileExclamationPoint, to: '/applicants?unreadable=true', isFailure: true },
};
type Kind = keyof typeof KINDS;

interface Count {
  total: number;
  totalIsExact: boolean;
}

export interface ToDo extends Count {
  kind: Kind;
  Icon: LucideIcon;
  to: string;
  isFailure?: boolean;
}

interface ToDos {
  toDos: ToDo[];
  isLoading: boolean;
  /** What could not be asked, so that an empty list is not taken for a free day. */
  unchecked: ('applicants' | 'interviews' | 'messages' | 'postings' | 'scorecards')[];
  retry(): void;
}

export function useToDos(): ToDos {
  const { _id: userId } = useUser();
  const canHire = useCanHire();
  const managesWorkflows = useManagesWorkflows();
  const queries = {
    applicants: useApplicantFigures(),
    interviews: useInterviewFigures(),
    messages: useMailCounts(),
    postings: useJobFigures(),
  };
  const applicants = queries.applicants.data?.data;
  const interviews = queries.interviews.data?.data;
  const mail = queries.messages.data?.data;
  const counts: Record<Kind, Count | number | undefined> = {
    interviews: interviews?.today,
    scorecards: interviews?.scorecardsOwed?.length,
    review: applicants?.toReview,
    replies: mail?.unread,
    rejections: applicants?.awaitingConfirmation,
    waiting: applicants?.waiting,
    tray: mail?.tray,
    concerns: interviews?.concerns,
    mail: mail?.failed,
    postings: queries.postings.data?.data.failedJobs,
    workflows: managesWorkflows ? applicants?.failedRuns : 0,
    unreadable: applicants?.unreadable,
  };
  const asked = canHire ? (Object.keys(queries) as (keyof typeof queries)[]) : (['interviews'] as const);

  return {
    toDos: (Object.keys(KINDS) as Kind[])
      .map((kind): ToDo => {
        const count = counts[kind] ?? 0;
        return {
          kind,
          ...KINDS[kind],
          ...(kind === 'interviews' && { to: `/calendar?interviewerId=${userId}` }),
          ...(typeof count === 'number' ? { total: count, totalIsExact: true } : count),
        };
      })
      .filter(({ total }) => total > 0),
    isLoading: asked.some((name) => queries[name].isPending),
    unchecked: [
      ...asked.filter((name) => queries[name].isError),
      ...(queries.interviews.isError || interviews?.scorecardsOwed === null ? (['scorecards'] as const) : []),
    ],
    retry: () => asked.forEach((name) => void queries[name].refetch()),
  };
}
