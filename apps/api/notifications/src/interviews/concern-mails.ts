import { calls, events, type EventOf } from '@muster/contracts';
import { On } from '@muster/server/events';
import { Rpc } from '@muster/server/rpc';
import { settings } from '@muster/server/runtime';
import { Performs, Tasks, type Task, type TaskKind } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { Sight } from '../bell/sight';
import { Mailer } from '../mail/mailer';
import { Participants } from './participants';
import { applicantButton, filled, memberReader } from './readers';

const { findConcern } = calls.interviews;

const concernMail = {
  queue: 'mail-concern',
  sends: true,
  payload: findConcern.input,
  concurrency: 2,
} satisfies TaskKind;

@Injectable()
export class ConcernMails {
  constructor(
    private readonly participants: Participants,
    private readonly sight: Sight,
    private readonly tasks: Tasks,
    private readonly mailer: Mailer,
    private readonly rpc: Rpc,
  ) {}

  @On(events.concernRaised, 'mail-concern')
  owe({ data: { concernId } }: EventOf<typeof events.concernRaised>): Promise<void> {
    return this.tasks.schedule(concernMail, { concernId });
  }

  @Performs(concernMail)
  async send({ id, payload }: Task<typeof concernMail>): Promise<void> {
    const concern = await this.rpc.ask(findConcern, payload);
    // The cancellation's own mail says all.
    if (!concern || concern.kind === 'candidate-cancelled') return;
    const { kind, note, interviewId, candidateTimeZone } = concern;
    const organizerId = (await this.sight.hiresFor(concern.organizerId, concern.jobId))
      ? concern.organizerId
      : (await this.rpc.ask(calls.auth.listMembers, {})).find(({ role }) => role === 'admin')?.userId;
    const people = organizerId ? await this.participants.in({ ...concern, organizerId }) : null;
    if (!people?.organizer) return;

    const interview = interviewId && (await this.rpc.ask(calls.interviews.findInterview, { interviewId }));
    const { t, when, envelope } = memberReader(concern, people, people.organizer);
    await this.mailer.send(id, {
      ...envelope,
      subject: t(kind === 'other-times' ? 'concern.otherTimesSubject' : 'concern.subject'),
      body: t(`concern.${kind}`, { names: note }),
      details: filled([
        [t('details.when'), interview ? when(interview) : undefined],
        [t('details.message'), kind === 'other-times' ? note : undefined],
        [
          t('details.candidateZone'),
          kind === 'other-times' ? candidateTimeZone?.replaceAll('_', ' ') : undefined,
        ],
      ]),
      button: interviewId
        ? { label: t('concern.button'), url: `${settings().PUBLIC_URL}/calendar?interview=${interviewId}` }
        : applicantButton(t, concern),
    });
  }
}
