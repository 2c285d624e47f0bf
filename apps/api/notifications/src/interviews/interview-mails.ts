import { calls, events, type EventOf } from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { On } from '@muster/server/events';
import { Rpc } from '@muster/server/rpc';
import { Performs, Tasks, type Task, type TaskKind } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { Sight } from '../bell/sight';
import type { Letter } from '../mail/letter';
import { Mailer } from '../mail/mailer';
import { Outgoing, type Order } from '../outgoing/outgoing';
import {
  candidateDraft,
  memberLetter,
  reminderDraft,
  reminderLetter,
  scorecardLetter,
  type WholeInterview,
} from './interview-letters';
import { Participants, type Member, type People } from './participants';

/** Without a user, it is for the candidate. */
const addressed = z.object({ interviewId: z.string(), userId: z.string().optional() });
const timed = addressed.extend({ startTime: z.string() });

const revisionMail = {
  queue: 'mail-revision',
  sends: true,
  payload: addressed.extend({ sequence: z.int() }),
  concurrency: 2,
} satisfies TaskKind;
const reminderMail = {
  queue: 'mail-reminder',
  sends: true,
  payload: timed,
  concurrency: 2,
} satisfies TaskKind;
const scorecardMail = {
  queue: 'mail-scorecard',
  sends: true,
  payload: timed,
  concurrency: 2,
} satisfies TaskKind;

const idsOf = (meeting?: Pick<WholeInterview, 'interviewers'>): string[] =>
  meeting?.interviewers.map(({ userId }) => userId) ?? [];

/** Each mail is a task of its own, so that retrying one never repeats another. */
@Injectable()
export class InterviewMails {
  constructor(
    private readonly participants: Participants,
    private readonly sight: Sight,
    private readonly tasks: Tasks,
    private readonly mailer: Mailer,
    private readonly outgoing: Outgoing,
    private readonly transactions: Transactions,
    private readonly rpc: Rpc,
  ) {}

  @On(events.interviewRevised, 'mail-revision')
  async oweRevision({ data, actorId }: EventOf<typeof events.interviewRevised>): Promise<void> {
    const { interviewId, sequence } = data;
    const interview = await this.find(interviewId);
    if (!interview) return;
    const { revisions, organizerId } = interview;
    const userIds = new Set([...idsOf(revisions[sequence]), ...idsOf(revisions[sequence - 1])]);
    // An organizer who does not attend hears of the booking itself as their switches say.
    if (sequence > 0 && actorId !== organizerId && (await this.sight.hiresFor(organizerId, interview.jobId)))
      userIds.add(organizerId);
    for (const userId of [undefined, ...userIds])
      await this.tasks.schedule(revisionMail, { interviewId, sequence, ...(userId && { userId }) });
  }

  @On(events.reminderDue, 'mail-reminder')
  async oweReminders({
    data: { interviewId, startTime },
  }: EventOf<typeof events.reminderDue>): Promise<void> {
    for (const userId of [undefined, ...idsOf(await this.find(interviewId))])
      await this.tasks.schedule(reminderMail, { interviewId, startTime, ...(userId && { userId }) });
  }

  @On(events.interviewEnded, 'mail-scorecard')
  async oweScorecardRequests({
    data: { interviewId, startTime },
  }: EventOf<typeof events.interviewEnded>): Promise<void> {
    for (const userId of idsOf(await this.find(interviewId)))
      await this.tasks.schedule(scorecardMail, { interviewId, startTime, userId });
  }

  @Performs(revisionMail)
  async sendRevision({ id, payload }: Task<typeof revisionMail>): Promise<void> {
    const { sequence } = payload;
    const interview = await this.find(payload.interviewId);
    const now = interview?.revisions[sequence];
    if (!now) return;
    const change = { interview, sequence, now, before: interview.revisions[sequence - 1] };
    // Nobody is invited to an interview that is entered after the fact.
    if ([now, change.before ?? now].every(({ endTime }) => endTime < now.at)) return;
    await this.send(id, { ...interview, ...now }, payload.userId, {
      letter: (people, member) => memberLetter(change, people, member),
      draft: (people) => candidateDraft(change, people),
    });
  }

  @Performs(reminderMail)
  async sendReminder({ id, payload }: Task<typeof reminderMail>): Promise<void> {
    const interview = await this.find(payload.interviewId);
    const stands = interview?.status === 'scheduled' && interview.startTime === payload.startTime;
    if (stands && Date.parse(interview.startTime) > Date.now())
      await this.send(id, interview, payload.userId, {
        letter: (people, member) => reminderLetter(interview, people, member),
        draft: (people) => reminderDraft(interview, people),
      });
  }

  @Performs(scorecardMail)
  async sendScorecardRequest({ id, payload }: Task<typeof scorecardMail>): Promise<void> {
    const { interviewId, startTime: since, userId = '' } = payload;
    const interview = await this.find(interviewId);
    if (interview?.startTime !== since || interview.status === 'cancelled' || interview.status === 'missed')
      return;
    const { applicantId } = interview;
    if (!(await this.rpc.ask(calls.applicants.findApplicant, { applicantId }))) return;
    if ((await this.rpc.ask(calls.applicants.scorecardAuthors, { applicantId, since })).includes(userId))
      return;
    await this.send(id, interview, userId, {
      letter: (people, member) => scorecardLetter(interview, people, member),
    });
  }

  private async find(interviewId: string): Promise<WholeInterview | undefined> {
    return (await this.rpc.ask(calls.interviews.findInterview, { interviewId })) ?? undefined;
  }

  private async send(
    id: string,
    interview: WholeInterview,
    userId: string | undefined,
    {
      letter,
      draft,
    }: { letter: (people: People, member: Member) => Letter; draft?: (people: People) => Order['draft'] },
  ): Promise<void> {
    const people = await this.participants.in(interview, [...idsOf(interview), ...(userId ? [userId] : [])]);
    if (!people) return;
    const { applicant, members } = people;
    const member = members.find(({ _id }) => _id === userId);
    if (member) await this.mailer.send(id, letter(people, member));
    if (!userId && draft && applicant.personalInfo.email)
      await this.transactions.run(() =>
        this.outgoing.queue(applicant, { occasion: `interview:${id}`, draft: draft(people) }),
      );
  }
}
