import type { Availability, Signature, Staffing } from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { inWholeCompany } from '@muster/server/runtime';
import { DAY_MS } from '@muster/time';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Availabilities } from '../availability/availabilities';
import { ExternalCalendars } from '../connections/external-calendars';
import { spansOfHours } from '../slots/hours';
import { intersection, widened, type Span } from '../slots/spans';
import { fullDaysOf, type Diary, type Team } from '../slots/team';
import { interviewCollection, NOT_CANCELLED, spanOf, type InterviewRecord } from './interview';

/** Covers the buffer, and the whole of any day whose interviews count towards a cap. */
const MARGIN_MS = 2 * DAY_MS;
/** How far back a pool looks when it shares interviews out. */
const LOAD_MS = 30 * DAY_MS;

export interface Enquiry {
  interviewers: Signature[];
  staffing: Staffing;
  period: Span;
  /** In place of the company's hours. An interviewer's own hours still hold. */
  windows?: Span[];
  applicantId?: string;
  candidateId?: string;
  /** The interview being moved. */
  except?: string;
}

type Page = Omit<Diary, 'interviews' | 'fullDays' | 'load'> & { timeZone: string; dailyCap: number | null };

/** All that is known before the transaction, in which only the interviews themselves need reading. */
export interface Outline extends Enquiry {
  pages: Page[];
  bufferMinutes: number;
}

@Injectable()
export class Diaries {
  constructor(
    @InjectModel(interviewCollection.name) private readonly interviews: Model<InterviewRecord>,
    private readonly availabilities: Availabilities,
    private readonly calendars: ExternalCalendars,
    private readonly transactions: Transactions,
  ) {}

  async teamOf(enquiry: Enquiry, availability: Availability): Promise<Team> {
    return this.fill(await this.outline(enquiry, availability, { fresh: false }));
  }

  /** `fresh` reads members' own calendars again, as a booking must. Call it outside the transaction. */
  async outline(enquiry: Enquiry, availability: Availability, options: { fresh: boolean }): Promise<Outline> {
    const { interviewers, period, windows } = enquiry;
    const settingsOf = await this.availabilities.settingsOf(interviewers.map(({ userId }) => userId));
    const zoneOf = (userId: string): string => (settingsOf(userId).hours ?? availability).timeZone;
    const readings = await this.calendars.read(
      interviewers.map(({ userId }) => ({ userId, timeZone: zoneOf(userId) })),
      widened(period, DAY_MS),
      options,
    );

    const usual = windows ?? spansOfHours(availability, period);
    // Windows may lie years apart, and the days between them are of no interest.
    const within = windows ?? [period];
    const pages = interviewers.map((member): Page => {
      const { hours, dailyCap } = settingsOf(member.userId);
      return {
        member,
        hours: hours ? within.flatMap((span) => spansOfHours(hours, span)) : intersection(usual, [period]),
        timeZone: zoneOf(member.userId),
        dailyCap: dailyCap ?? availability.dailyCap,
        ...(readings.get(member.userId) ?? { busy: [], isUnreadable: false }),
      };
    });
    return { ...enquiry, pages, bufferMinutes: availability.bufferBetweenMeetings };
  }

  /** Until the transaction ends, no other can book these interviewers or this candidate. */
  async claim(outline: Outline): Promise<Team> {
    const { interviewers, applicantId, candidateId } = outline;
    const people = [interviewers.map(({ userId }) => userId), applicantId ?? [], candidateId ?? []].flat();
    for (const id of people.sort()) await this.transactions.takeTurn(`diary of ${id}`);
    return this.fill(outline);
  }

  private async fill({
    pages,
    staffing,
    period,
    applicantId,
    candidateId,
    except,
    bufferMinutes,
  }: Outline): Promise<Team> {
    const { start, end } = widened(period, MARGIN_MS);
    const startsAt = { $gte: new Date(start), $lt: new Date(end) };
    const diaries: Diary[] = [];
    for (const { timeZone, dailyCap, ...page } of pages) {
      const theirs = { 'interviewers.userId': page.member.userId };
      const interviews = await this.spans({ ...theirs, startsAt }, except);
      diaries.push({
        ...page,
        interviews,
        fullDays: fullDaysOf(interviews, dailyCap, timeZone),
        load: staffing === 'pool' ? await this.load(theirs) : 0,
      });
    }
    // A merge, or a new email address, can make an applicant another candidate than they were at booking.
    const person = { $or: [{ applicantId }, ...(candidateId ? [{ candidateId }] : [])] };
    const candidateBusy = applicantId ? await this.spans(person, except) : [];
    return { diaries, staffing, bufferMinutes, candidateBusy };
  }

  private async spans(filter: object, except = ''): Promise<Span[]> {
    const booked = await inWholeCompany(() =>
      this.interviews
        .find({ ...filter, ...NOT_CANCELLED, _id: { $ne: except } })
        .select('startsAt endsAt')
        .lean(),
    );
    return booked.map(spanOf);
  }

  private load(theirs: object): Promise<number> {
    const startsAt = { $gte: new Date(Date.now() - LOAD_MS) };
    return inWholeCompany(() => this.interviews.countDocuments({ ...theirs, ...NOT_CANCELLED, startsAt }));
  }
}
