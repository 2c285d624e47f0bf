import {
  HIRING_ROLES,
  NEWS_KINDS,
  ROLES,
  type NewsKind,
  type Preferences,
  type Role,
  type Subscriber,
} from '@muster/contracts';
import { OWED, type Happening, type News, type NotificationRecord } from './news';

interface Rule {
  /** Those who may open what it is about. */
  roles: readonly Role[];
  /** `responsible` is the named member, or failing them the job's hiring team, or failing that the admins. */
  bell: 'everyone' | 'responsible' | 'named';
  /** Absent where it has a mail of its own, or deserves none. */
  mail?: 'everyone' | 'responsible';
  toggle?: keyof Preferences['notifications']['email'];
  groupBy: (keyof News)[];
}

const RECRUITERS: Role[] = ['admin', 'recruiter'];

const RULES: Record<NewsKind, Rule> = {
  applicant: {
    roles: HIRING_ROLES,
    bell: 'everyone',
    mail: 'everyone',
    toggle: 'newApplicant',
    groupBy: ['jobId'],
  },
  booking: {
    roles: ROLES,
    bell: 'everyone',
    mail: 'everyone',
    toggle: 'interviewScheduled',
    groupBy: ['jobId'],
  },
  status: {
    roles: HIRING_ROLES,
    bell: 'everyone',
    mail: 'everyone',
    toggle: 'applicationStatusChange',
    groupBy: ['jobId', 'status'],
  },
  mention: { roles: ROLES, bell: 'named', groupBy: ['applicantId'] },
  reply: { roles: HIRING_ROLES, bell: 'everyone', mail: 'responsible', groupBy: ['jobId'] },
  scorecard: { roles: ROLES, bell: 'named', groupBy: ['about'] },
  concern: { roles: HIRING_ROLES, bell: 'responsible', groupBy: ['jobId'] },
  'mail-failed': { roles: HIRING_ROLES, bell: 'responsible', mail: 'responsible', groupBy: ['jobId'] },
  'workflow-failed': { roles: RECRUITERS, bell: 'responsible', mail: 'responsible', groupBy: ['jobId'] },
  tray: { roles: RECRUITERS, bell: 'everyone', groupBy: [] },
  'privacy-request': { roles: ['admin'], bell: 'everyone', mail: 'everyone', groupBy: [] },
  'sms-failed': { roles: ROLES, bell: 'named', groupBy: [] },
};

export const kindsFor = (role: Role): NewsKind[] =>
  NEWS_KINDS.filter((kind) => RULES[kind].roles.includes(role));

export const groupOf = (news: News): string =>
  [news.kind, ...RULES[news.kind].groupBy.map((field) => news[field])].join(':');

/** News without a switch always goes by mail, and never by SMS. */
export function isSwitchedOn({ choices }: Subscriber, kind: NewsKind, medium: 'email' | 'sms'): boolean {
  const { toggle } = RULES[kind];
  return toggle ? choices.notifications[medium][toggle] : medium === 'email';
}

export interface Addressee {
  member: Subscriber;
  channels: Pick<NotificationRecord, 'mail' | 'digest' | 'sms' | 'isRecap'>;
}

function channelsOf(member: Subscriber, kind: NewsKind, isMailed: boolean): Addressee['channels'] {
  const { frequency, digest } = member.choices.email;
  const sms = isSwitchedOn(member, kind, 'sms') ? { sms: OWED } : {};
  if (!isSwitchedOn(member, kind, 'email')) return sms;
  if (isMailed && frequency !== 'realtime') return { ...sms, digest: OWED };
  return { ...sms, ...(isMailed && { mail: OWED }), ...(digest && { digest: OWED, isRecap: true }) };
}

/** Who is told, and by what besides the bell. */
export function addresseesOf(
  { kind, named = [], actorId }: Happening,
  members: Subscriber[],
  hiringTeam: string[],
): Addressee[] {
  const rule = RULES[kind];
  const isNamed = ({ _id }: Subscriber): boolean => named.includes(_id);
  const isOnTeam = ({ _id }: Subscriber): boolean => hiringTeam.includes(_id);
  const everyone = members.filter((member) => {
    if (!rule.roles.includes(member.role)) return false;
    if (member.role === 'hiring_manager') return isOnTeam(member) || kind === 'sms-failed';
    return member.role !== 'interviewer' || isNamed(member);
  });
  const audiences = {
    everyone,
    named: everyone.filter(isNamed),
    responsible:
      [isNamed, isOnTeam].map((test) => everyone.filter(test)).find(({ length }) => length > 0) ??
      everyone.filter(({ role }) => role === 'admin'),
  };
  // Those who attend an interview get its calendar invitation instead.
  const isMailed = (member: Subscriber): boolean =>
    !!rule.mail && audiences[rule.mail].includes(member) && !(kind === 'booking' && isNamed(member));
  return audiences[rule.bell]
    .filter(({ _id }) => _id !== actorId)
    .map((member) => ({ member, channels: channelsOf(member, kind, isMailed(member)) }));
}
