import { api, calls, type InputOf, type ReplyOf, type RequestOf } from '@muster/contracts';
import { findPage, type Order } from '@muster/server/database';
import { Answers, Handles, Rpc } from '@muster/server/rpc';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { MINUTE_MS, spanOfDay } from '../slots/zoned-time';
import { interviewCollection, presentInterview, type InterviewRecord } from './interview';

const { listOfDay, listUpcoming } = api.interviews;
const { findInterview, intervieweesOf, interviewersOf } = calls.interviews;

const SOONEST_FIRST: Order<InterviewRecord> = { field: 'startsAt', direction: 1 };
const LONGER_THAN_ANY_INTERVIEW_MS = 24 * 60 * MINUTE_MS;

@Controller()
export class CalendarController {
  constructor(
    @InjectModel(interviewCollection.name) private readonly interviews: Model<InterviewRecord>,
    private readonly rpc: Rpc,
  ) {}

  @Handles(listOfDay)
  async listOfDay({ params, query }: RequestOf<typeof listOfDay>): Promise<ReplyOf<typeof listOfDay>> {
    const timeZone = query.timeZone ?? (await this.rpc.ask(calls.auth.currentCompany, {})).timeZone;
    const { start, end } = spanOfDay(params.date, timeZone);
    return findPage(this.interviews, query, {
      filter: { startsAt: { $gte: new Date(start), $lt: new Date(end) } },
      order: SOONEST_FIRST,
      present: presentInterview,
    });
  }

  @Handles(listUpcoming)
  listUpcoming({ query }: RequestOf<typeof listUpcoming>): Promise<ReplyOf<typeof listUpcoming>> {
    const now = Date.now();
    return findPage(this.interviews, query, {
      // The bound on the start keeps the index from walking through past interviews.
      filter: {
        startsAt: { $gt: new Date(now - LONGER_THAN_ANY_INTERVIEW_MS) },
        endsAt: { $gt: new Date(now) },
      },
      order: SOONEST_FIRST,
      present: presentInterview,
    });
  }

  @Answers(intervieweesOf)
  async intervieweesOf({ userId }: InputOf<typeof intervieweesOf>): Promise<string[]> {
    return this.interviews.distinct('applicantId', { interviewerId: userId });
  }

  @Answers(interviewersOf)
  async interviewersOf({ applicantId }: InputOf<typeof interviewersOf>): Promise<string[]> {
    return this.interviews.distinct('interviewerId', { applicantId });
  }

  @Answers(findInterview)
  async find({ interviewId }: InputOf<typeof findInterview>): Promise<ReplyOf<typeof findInterview>> {
    const interview = await this.interviews.findById(interviewId).lean();
    return interview && presentInterview(interview);
  }
}
