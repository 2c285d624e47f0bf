import type { BuiltInTemplate, calls, ReplyOf, Revision } from '@muster/contracts';
import { settings } from '@muster/server/runtime';
import { MINUTE_MS } from '@muster/time';
import type { Letter } from '../mail/letter';
import { wordingIn } from '../mail/wording';
import type { Order } from '../outgoing/outgoing';
import type { Values } from '../templates/fill';
import { interviewValues } from '../templates/interview-values';
import { invitationOf } from './invitation';
import { fromOrganizer, type Member, type People } from './participants';
import {
  applicantButton,
  filled,
  formatDetails,
  memberReader,
  readerOf,
  type Detail,
  type Reader,
} from './readers';

export type WholeInterview = NonNullable<ReplyOf<typeof calls.interviews.findInterview>>;

type News = 'confirmed' | 'moved' | 'updated' | 'cancelled';

/** One revision of an interview, beside the one that it replaces. */
export interface Change {
  interview: WholeInterview;
  sequence: number;
  now: Revision;
  before?: Revision;
}

const attends = (revision: Revision | undefined, userId: string): boolean =>
  revision?.interviewers.some((interviewer) => interviewer.userId === userId) ?? false;

function newsIn({ now, before }: Change): News {
  if (now.isCancelled) return 'cancelled';
  if (!before) return 'confirmed';
  return now.startTime === before.startTime ? 'updated' : 'moved';
}

function placeDetails(
  { t }: Reader,
  { startTime, endTime, type, location, zoomLink, interviewers }: Omit<Revision, 'at' | 'isCancelled'>,
): Detail[] {
  return filled([
    ...formatDetails(t, (Date.parse(endTime) - Date.parse(startTime)) / MINUTE_MS, type),
    [t('details.interviewer'), interviewers.map(({ name }) => name).join(', ')],
    [t('details.location'), location],
    [t('details.link'), zoomLink],
  ]);
}

function changeDetails(reader: Reader, { interview, now, before }: Change, news: News): Detail[] {
  const { t, when } = reader;
  return filled([
    [t('details.when'), when(now)],
    [t('details.before'), news === 'moved' && before ? when(before) : undefined],
    [t('details.job'), interview.jobTitle],
    ...(news === 'cancelled' ? [] : placeDetails(reader, now)),
    [t('details.message'), now.isCancelled ? interview.cancellation?.message : undefined],
  ]);
}

function invitationIn(
  { interview, sequence, now }: Change,
  people: People,
  reader: Reader,
  { lines, removed }: { lines: Detail[]; removed?: Member },
): Letter['invitation'] {
  return invitationOf({
    interviewId: interview._id,
    sequence,
    revision: now,
    isCancelled: now.isCancelled || removed !== undefined,
    companyName: people.companyName,
    summary: reader.t('invitationTitle'),
    description: [...placeDetails(reader, now), ...lines].map((line) => line.join(': ')).join('\n'),
    attendees: removed
      ? [removed]
      : [people.applicant.personalInfo, ...people.members.filter(({ _id }) => attends(now, _id))],
  });
}

const lacksLink = ({ type, zoomLink }: Pick<Revision, 'type' | 'zoomLink'>): boolean =>
  type === 'video' && !zoomLink;

const zoneOf = ({ candidateTimeZone, timeZone }: WholeInterview): string => candidateTimeZone ?? timeZone;

function valuesOf(interview: WholeInterview, { applicant: { language } }: People): Values {
  return {
    ...interviewValues(interview, language, zoneOf(interview)),
    schedulingLink: interview.schedulingLink,
    content: lacksLink(interview) ? wordingIn(language)('candidate.linkFollows') : '',
  };
}

export function candidateDraft(change: Change, people: People): Order['draft'] {
  const { interview, now, before } = change;
  const reader = readerOf(interview, people, people.applicant.language, zoneOf(interview));
  const news = newsIn(change);
  return fromOrganizer(people, {
    template: `interview_${news}` satisfies BuiltInTemplate,
    values: {
      ...valuesOf({ ...interview, zoomLink: undefined, ...now }, people),
      previousTime: news === 'moved' && before ? reader.when(before) : '',
      ...(now.isCancelled && { content: interview.cancellation?.message ?? '' }),
    },
    invitation: invitationIn(change, people, reader, {
      lines: now.isCancelled ? [] : [[reader.t('candidate.button'), interview.schedulingLink]],
    }),
  });
}

export const reminderDraft = (interview: WholeInterview, people: People): Order['draft'] =>
  fromOrganizer(people, {
    template: 'interview_reminder' satisfies BuiltInTemplate,
    values: valuesOf(interview, people),
    premise: { kind: 'interview', interviewId: interview._id, startTime: interview.startTime },
  });

/** An organizer who does not attend is told, but gets no calendar event. */
export function memberLetter(change: Change, people: People, member: Member): Letter {
  const { interview, now, before } = change;
  const reader = memberReader(interview, people, member);
  const { t } = reader;
  const [does, did] = [attends(now, member._id), attends(before, member._id)];
  if (before && did && !does) {
    // What it has become is no longer theirs to know.
    const asItWas = { ...change, now: { ...before, at: now.at } };
    return {
      ...reader.envelope,
      subject: t('team.removed.subject'),
      body: t('team.removed.body'),
      details: changeDetails(reader, asItWas, 'cancelled'),
      invitation: invitationIn(asItWas, people, reader, { lines: [], removed: member }),
    };
  }

  const news = does && !did && !now.isCancelled ? 'confirmed' : newsIn(change);
  const notes = now.isCancelled ? [] : filled([[t('details.notes'), interview.notes]]);
  const button = applicantButton(t, interview);
  const byCandidate = news === 'cancelled' && interview.cancellation?.byCandidate;
  return {
    ...reader.envelope,
    subject: t(`team.${news}.subject`),
    body: t(byCandidate ? 'team.cancelledByCandidate' : `team.${news}.body`),
    details: [...changeDetails(reader, change, news), ...notes],
    button,
    closing: !now.isCancelled && lacksLink(now) ? t('team.noLink') : undefined,
    invitation: does
      ? invitationIn(change, people, reader, { lines: [...notes, [button.label, button.url]] })
      : undefined,
  };
}

export function reminderLetter(interview: WholeInterview, people: People, member: Member): Letter {
  const reader = memberReader(interview, people, member);
  const { t, when } = reader;
  return {
    ...reader.envelope,
    subject: t('team.reminder.subject'),
    body: t('team.reminder.body'),
    details: [[t('details.when'), when(interview)], ...placeDetails(reader, interview)],
    button: applicantButton(t, interview),
  };
}

export function scorecardLetter(interview: WholeInterview, people: People, member: Member): Letter {
  const { t, when, envelope } = memberReader(interview, people, member);
  return {
    ...envelope,
    replyTo: undefined,
    subject: t('team.scorecard.subject'),
    body: t('team.scorecard.body'),
    details: [[t('details.when'), when(interview)]],
    button: {
      label: t('team.scorecard.button'),
      url: `${settings().PUBLIC_URL}/applicants/${interview.applicantId}?tab=scorecards`,
    },
  };
}
