import { isDeepStrictEqual } from 'node:util';
import { calls, events, type EventOf, type Interview } from '@muster/contracts';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';
import { On } from '@muster/server/events';
import { Rpc } from '@muster/server/rpc';
import { Performs, Tasks, type Task } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Marks } from '../analytics/marks';
import { copyInterviews } from './migration';

const PAGE_SIZE = 50;

/** Its id is the interview's. */
export interface InterviewCopyRecord
  extends CompanyRecord, Pick<Interview, 'applicantId' | 'jobId' | 'status' | 'interviewers'> {
  startTime: Date;
  endTime: Date;
}

export const interviewCopyCollection = companyCollection<InterviewCopyRecord>('interview_copies', {
  fields: {
    applicantId: String,
    jobId: String,
    status: String,
    interviewers: Nested,
    startTime: Date,
    endTime: Date,
  },
  assignment: { job: 'jobId', applicant: 'applicantId' },
  indexes: [[{ companyId: 1, applicantId: 1 }]],
});

function copyOf(interview: Interview): Omit<InterviewCopyRecord, keyof CompanyRecord> {
  const { applicantId, jobId, status, interviewers, startTime, endTime } = interview;
  return {
    applicantId,
    jobId,
    status,
    interviewers,
    startTime: new Date(startTime),
    endTime: new Date(endTime),
  };
}

/** Each event reads the interview as it is now, so the order of events does not matter. */
@Injectable()
export class InterviewCopies {
  constructor(
    @InjectModel(interviewCopyCollection.name) private readonly copies: Model<InterviewCopyRecord>,
    private readonly marks: Marks,
    private readonly tasks: Tasks,
    private readonly rpc: Rpc,
  ) {}

  @On(events.interviewBooked, 'copy-booked-interview')
  async booked({ data }: EventOf<typeof events.interviewBooked>): Promise<void> {
    await this.copy(data.interviewId);
  }

  @On(events.interviewMoved, 'copy-moved-interview')
  async moved({ data }: EventOf<typeof events.interviewMoved>): Promise<void> {
    await this.copy(data.interviewId);
  }

  @On(events.interviewEdited, 'copy-edited-interview')
  async edited({ data }: EventOf<typeof events.interviewEdited>): Promise<void> {
    await this.copy(data.interviewId);
  }

  @On(events.interviewConcluded, 'copy-concluded-interview')
  async concluded({ data }: EventOf<typeof events.interviewConcluded>): Promise<void> {
    await this.copy(data.interviewId);
  }

  @Performs(copyInterviews)
  async copyPage({ payload: { cursor }, finish }: Task<typeof copyInterviews>): Promise<void> {
    const { data, page } = await this.rpc.ask(calls.interviews.listInterviewIds, {
      cursor,
      limit: PAGE_SIZE,
    });
    await finish(async () => {
      for (const interviewId of data) await this.copy(interviewId);
      if (page.nextCursor) await this.tasks.schedule(copyInterviews, { cursor: page.nextCursor });
    });
  }

  /** Says whether the copy changed. */
  async copy(interviewId: string): Promise<boolean> {
    // Written before the owner is asked, so that of two consumers at once, one starts again with a later answer.
    const before = await this.copies.findByIdAndDelete(interviewId).lean();
    const interview = await this.rpc.ask(calls.interviews.findInterview, { interviewId });
    const after =
      interview &&
      (await this.copies
        .findByIdAndUpdate(interviewId, copyOf(interview), { upsert: true, returnDocument: 'after' })
        .lean());
    if (isDeepStrictEqual(before, after)) return false;
    await this.marks.add([...new Set([before, after].flatMap((copy) => copy?.applicantId ?? []))]);
    return true;
  }
}
