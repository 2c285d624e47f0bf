import {
  api,
  calls,
  events,
  type EventOf,
  RECENT_DAYS,
  type ReplyOf,
  type RequestOf,
} from '@muster/contracts';
import { On } from '@muster/server/events';
import { Handles, Rpc } from '@muster/server/rpc';
import { isOutage } from '@muster/server/runtime';
import { DAY_MS } from '@muster/time';
import { todayIn } from '@muster/time/days';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import {
  interviewCollection,
  NOT_CANCELLED,
  notEnded,
  presentInterview,
  type InterviewRecord,
} from '../calendar/interview';
import { concernCollection, type ConcernRecord } from '../concerns/concerns';
import { spanOfDays } from '../slots/zoned-time';

const { getInterviews } = api.dashboard;

type Owed = ReplyOf<typeof getInterviews>['data']['scorecardsOwed'];

const NEXT_SHOWN = 5;

@Controller()
export class DashboardController {
  constructor(
    @InjectModel(interviewCollection.name) private readonly interviews: Model<InterviewRecord>,
    @InjectModel(concernCollection.name) private readonly concerns: Model<ConcernRecord>,
    private readonly rpc: Rpc,
  ) {}

  @Handles(getInterviews)
  async get({ query, caller }: RequestOf<typeof getInterviews>): Promise<ReplyOf<typeof getInterviews>> {
    const timeZone = query.timeZone ?? (await this.rpc.ask(calls.auth.currentCompany, {})).timeZone;
    const date = todayIn(timeZone);
    const [day, week] = [spanOfDays(date, 1, timeZone), spanOfDays(date, 7, timeZone)];
    const coming = notEnded();
    const [next, upcoming, withinWeek, today, concerns, scorecardsOwed] = await Promise.all([
      this.interviews.find(coming).sort({ startsAt: 1, _id: 1 }).limit(NEXT_SHOWN).lean(),
      this.interviews.countDocuments(coming),
      this.interviews.countDocuments({
        ...coming,
        startsAt: { ...coming.startsAt, $lt: new Date(week.end) },
      }),
      this.interviews.countDocuments({
        ...NOT_CANCELLED,
        'interviewers.userId': caller.userId,
        startsAt: { $gte: new Date(day.start), $lt: new Date(day.end) },
      }),
      caller.role === 'interviewer' ? 0 : this.concerns.countDocuments({ isOpen: true }),
      this.scorecardsOwedBy(caller.userId),
    ]);
    return {
      data: { next: next.map(presentInterview), upcoming, withinWeek, today, concerns, scorecardsOwed },
    };
  }

  @On(events.scorecardSubmitted, 'note-scorecard')
  async noteScorecard({
    data: { applicantId, recipientId: userId, at },
  }: EventOf<typeof events.scorecardSubmitted>): Promise<void> {
    await this.interviews.updateMany(
      { applicantId, 'interviewers.userId': userId },
      { $max: { [`scoredAt.${userId}`]: new Date(at) } },
    );
  }

  private async scorecardsOwedBy(userId: string): Promise<Owed> {
    const now = new Date();
    const ended = await this.interviews
      .find({
        'interviewers.userId': userId,
        startsAt: { $gte: new Date(now.getTime() - RECENT_DAYS * DAY_MS), $lt: now },
        endsAt: { $lte: now },
        status: { $in: ['scheduled', 'held'] },
        $expr: { $lt: [`$scoredAt.${userId}`, '$startsAt'] },
      })
      .select('applicantId applicantName jobTitle startsAt')
      .sort({ startsAt: 1 })
      .lean();
    // One scorecard answers all interviews before it, so only each applicant's latest matters.
    const latest = [...new Map(ended.map((one) => [one.applicantId, one])).values()];
    if (latest.length === 0) return [];
    try {
      const met = latest.map(({ applicantId, startsAt }) => ({ applicantId, since: startsAt.toISOString() }));
      const owed = new Set(await this.rpc.ask(calls.applicants.unscoredBy, { userId, met }));
      return latest
        .filter(({ applicantId }) => owed.has(applicantId))
        .sort((one, other) => one.startsAt.getTime() - other.startsAt.getTime())
        .map((one) => ({ ...one, startTime: one.startsAt.toISOString() }));
    } catch (error) {
      if (isOutage(error)) return null;
      throw error;
    }
  }
}
