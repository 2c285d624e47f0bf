import { companyCollection, type CompanyRecord } from '@muster/server/database';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { MINUTE_MS, type Span } from '../slots/zoned-time';
import { interviewCollection, type InterviewRecord } from './interview';

/** Its id is the person's. It exists only to be written to. */
interface DiaryRecord extends CompanyRecord {
  writes: number;
}

export const diaryCollection = companyCollection<DiaryRecord>('diaries', { fields: { writes: Number } });

/** Longer than any buffer, which an interview that has just ended still claims. */
const LOOK_BACK_MS = 24 * 60 * MINUTE_MS;

@Injectable()
export class Diaries {
  constructor(
    @InjectModel(diaryCollection.name) private readonly diaries: Model<DiaryRecord>,
    @InjectModel(interviewCollection.name) private readonly interviews: Model<InterviewRecord>,
  ) {}

  /**
   * Makes transactions about one person take turns. Without a shared write, two of them could each see a free
   * time and each insert an interview; with it, MongoDB runs the second again, which then sees the first.
   */
  async lock(personId: string): Promise<void> {
    await this.diaries.updateOne({ _id: personId }, { $inc: { writes: 1 } }, { upsert: true });
  }

  async busyTimes(interviewerId: string, now: number): Promise<Span[]> {
    const booked = await this.interviews
      .find({ interviewerId, endsAt: { $gt: new Date(now - LOOK_BACK_MS) } })
      .select('startsAt endsAt')
      .lean();
    return booked.map(({ startsAt, endsAt }) => ({ start: startsAt.getTime(), end: endsAt.getTime() }));
  }
}
