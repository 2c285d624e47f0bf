import { calls, events, type ActivityKind, type EventEnvelope, type EventOf } from '@muster/contracts';
import { On } from '@muster/server/events';
import { Rpc } from '@muster/server/rpc';
import { Injectable } from '@nestjs/common';
import { findSignature } from '../applicant/signature';
import { Activity } from './activity';

type InterviewEvent = Omit<EventEnvelope, 'data'> & { data: { applicantId: string; jobId: string } };

@Injectable()
export class InterviewActivity {
  constructor(
    private readonly activity: Activity,
    private readonly rpc: Rpc,
  ) {}

  @On(events.slotsOffered, 'record-slots-offered')
  offered(event: EventOf<typeof events.slotsOffered>): Promise<void> {
    return this.record(event, 'slots-offered');
  }

  @On(events.otherTimesRequested, 'record-other-times')
  async otherTimes(event: EventOf<typeof events.otherTimesRequested>): Promise<void> {
    const offer = await this.rpc.ask(calls.interviews.findOffer, { offerId: event.data.offerId });
    await this.record(event, 'other-times-requested', offer?.candidateNote);
  }

  @On(events.interviewBooked, 'record-interview-booked')
  booked(event: EventOf<typeof events.interviewBooked>): Promise<void> {
    return this.record(event, 'interview-booked', event.data.startTime);
  }

  @On(events.interviewMoved, 'record-interview-moved')
  moved(event: EventOf<typeof events.interviewMoved>): Promise<void> {
    return this.record(event, 'interview-moved', event.data.startTime);
  }

  @On(events.interviewConcluded, 'record-interview-concluded')
  async concluded(event: EventOf<typeof events.interviewConcluded>): Promise<void> {
    const { status, startTime } = event.data;
    if (status !== 'scheduled') await this.record(event, `interview-${status}`, startTime);
  }

  private async record(
    { data, actorId, occurredAt }: InterviewEvent,
    kind: ActivityKind,
    subject = '',
  ): Promise<void> {
    const by = (await findSignature(this.rpc, actorId)) ?? null;
    const applicant = { _id: data.applicantId, jobId: data.jobId };
    await this.activity.record(applicant, kind, by, subject, new Date(occurredAt));
  }
}
