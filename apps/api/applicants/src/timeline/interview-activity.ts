import { calls, events, type EventOf } from '@muster/contracts';
import { On } from '@muster/server/events';
import { Rpc } from '@muster/server/rpc';
import { Injectable } from '@nestjs/common';
import { Activity } from './activity';

@Injectable()
export class InterviewActivity {
  constructor(
    private readonly activity: Activity,
    private readonly rpc: Rpc,
  ) {}

  @On(events.slotsOffered, 'record-slots-offered')
  async offered({ data, actorId: userId, occurredAt }: EventOf<typeof events.slotsOffered>): Promise<void> {
    const member = userId && (await this.rpc.ask(calls.auth.findMember, { userId }));
    const by = member ? { userId, name: `${member.firstName} ${member.lastName}` } : null;
    const applicant = { _id: data.applicantId, jobId: data.jobId };
    await this.activity.record(applicant, 'slots-offered', by, '', new Date(occurredAt));
  }

  @On(events.interviewBooked, 'record-interview-booked')
  async booked({ data, occurredAt }: EventOf<typeof events.interviewBooked>): Promise<void> {
    const interview = await this.rpc.ask(calls.interviews.findInterview, { interviewId: data.interviewId });
    if (!interview) return;
    const applicant = { _id: data.applicantId, jobId: data.jobId };
    await this.activity.record(
      applicant,
      'interview-booked',
      null,
      interview.startTime,
      new Date(occurredAt),
    );
  }
}
