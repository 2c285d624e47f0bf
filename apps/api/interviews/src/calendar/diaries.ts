import { inWholeCompany } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { MINUTE_MS, type Span } from '../slots/zoned-time';
import { interviewCollection, type InterviewRecord } from './interview';

/** Longer than any buffer, which an interview that has just ended still claims. */
const LOOK_BACK_MS = 24 * 60 * MINUTE_MS;

@Injectable()
export class Diaries {
  constructor(@InjectModel(interviewCollection.name) private readonly interviews: Model<InterviewRecord>) {}

  async busyTimes(interviewerId: string, now: number): Promise<Span[]> {
    const booked = await inWholeCompany(() =>
      this.interviews
        .find({ interviewerId, endsAt: { $gt: new Date(now - LOOK_BACK_MS) } })
        .select('startsAt endsAt')
        .lean(),
    );
    return booked.map(({ startsAt, endsAt }) => ({ start: startsAt.getTime(), end: endsAt.getTime() }));
  }
}
