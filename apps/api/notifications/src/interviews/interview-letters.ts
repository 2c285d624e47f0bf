import type { calls, ReplyOf, Revision } from '@muster/contracts';
import { settings } from '@muster/server/runtime';
import type { Letter } from '../mail/letter';
import { invitationOf } from './invitation';
import type { Member, People } from './participants';
import {
  applicantButton,
  candidateReader,
  filled,
  formatDetails,
  memberReader,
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

export const attends = (revision: Revision | undefined, userId: string): boolean =>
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
    ...formatDetails(t, (Date.parse(endTime) - Date.parse(startTime)) / 60_000, type),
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
      : [people.candidate, ...people.members.filter(({ _id }) => attends(now, _id))],
  });
}

const lacksLink = ({ type, zoomLink }: Pick<Revision, 'type' | 'zoomLink'>): boolean =>
  type === 'video' && !zoomLink;

export function candidateLetter(change: Change, people: People): Letter {
  const { interview, now } = change;
  const reader = candidateReader(interview, people);
  const { t } = reader;
  const news = newsIn(change);
  const button = { label: t('candidate.button'), url: interview.schedulingLink };
  return {
    ...reader.envelope,
    subject: t(`candidate.${news}.subject`),
    body: t(`candidate.${news}.body`),
    details: changeDetails(reader, change, news),
    ...(!now.isCancelled && { button, closing: lacksLink(now) ? t('candidate.linkFollows') : undefined }),
    invitation: invitationIn(change, people, reader, {
      lines: now.isCancelled ? [] : [[button.label, button.url]],
    }),
  };
}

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

export function reminderLetter(interview: WholeInterview, people: People, member?: Member): Letter {
  const reader = member ? memberReader(interview, people, member) : candidateReader(interview, people);
  const { t, when } = reader;
  const side = member ? 'team' : 'candidate';
  return {
    ...reader.envelope,
    subject: t(`${side}.reminder.subject`),
    body: t(`${side}.reminder.body`),
    details: [[t('details.when'), when(interview)], ...placeDetails(reader, interview)],
    button: member
      ? applicantButton(t, interview)
      : { label: t('candidate.button'), url: interview.schedulingLink },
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
