import { api, calls, type Caller, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Handles, Rpc } from '@muster/server/rpc';
import { found } from '@muster/server/runtime';
import { dayAt } from '@muster/time/days';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Availabilities } from '../availability/availabilities';
import { Staff } from '../availability/staff';
import { Diaries, type Enquiry } from '../calendar/diaries';
import { interviewCollection, type InterviewRecord } from '../calendar/interview';
import { DAYS_OFFERED, earliestStart } from '../offers/choices';
import { cutSlots } from '../slots/slots';
import { asInstants, spanFrom } from '../slots/spans';
import { unreadableIn, weigh } from '../slots/team';
import { instantOf, spanOfDays } from '../slots/zoned-time';

const { findTimes, findConflicts } = api.interviews;

/** What the schedule dialog asks while a member is still choosing. */
@Controller()
export class EnquiriesController {
  constructor(
    @InjectModel(interviewCollection.name) private readonly interviews: Model<InterviewRecord>,
    private readonly availabilities: Availabilities,
    private readonly staff: Staff,
    private readonly diaries: Diaries,
    private readonly rpc: Rpc,
  ) {}

  @Handles(findTimes)
  async findTimes({ body, caller }: RequestOf<typeof findTimes>): Promise<ReplyOf<typeof findTimes>> {
    const [people, availability] = await Promise.all([
      this.peopleIn(body, caller),
      this.availabilities.current(),
    ]);
    const { timeZone, defaultMeetingDuration } = availability;
    const now = Date.now();
    const period = spanOfDays(body.from ?? dayAt(now, timeZone), DAYS_OFFERED, timeZone);
    const team = await this.diaries.teamOf({ ...people, period }, availability);
    const slots = cutSlots(team, body.duration ?? defaultMeetingDuration, earliestStart(availability, now));
    return { data: { slots: slots.map(asInstants), unreadableCalendars: unreadableIn(team.diaries) } };
  }

  @Handles(findConflicts)
  async findConflicts({
    body,
    caller,
  }: RequestOf<typeof findConflicts>): Promise<ReplyOf<typeof findConflicts>> {
    const [people, availability] = await Promise.all([
      this.peopleIn(body, caller),
      this.availabilities.current(),
    ]);
    const { timeZone, defaultMeetingDuration } = availability;
    const slot = spanFrom(instantOf(body.dateTime, timeZone), body.duration ?? defaultMeetingDuration);
    const team = await this.diaries.teamOf({ ...people, period: slot }, availability);
    return { data: weigh(team, slot, Date.now()) };
  }

  private async peopleIn(
    { applicantId, interviewId, interviewerIds, staffing }: RequestOf<typeof findTimes>['body'],
    caller: Caller,
  ): Promise<Omit<Enquiry, 'period'>> {
    const moved = interviewId
      ? found(await this.interviews.findById(interviewId).lean(), 'INTERVIEW_NOT_FOUND')
      : undefined;
    const applicant = applicantId
      ? found(await this.rpc.ask(calls.applicants.findApplicant, { applicantId }), 'APPLICANT_NOT_FOUND')
      : undefined;
    const interviewers =
      interviewerIds.length > 0
        ? await this.staff.named(interviewerIds)
        : (moved?.interviewers ?? (await this.staff.named([caller.userId])));
    return {
      interviewers,
      staffing,
      applicantId: moved?.applicantId ?? applicantId,
      candidateId: (moved ?? applicant)?.candidateId,
      except: moved?._id,
    };
  }
}
