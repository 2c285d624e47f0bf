import { api, calls, type InputOf, type ReplyOf, type RequestOf } from '@muster/contracts';
import { findPage, type Order } from '@muster/server/database';
import { Answers, Handles, Rpc } from '@muster/server/rpc';
import { found } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Concerns } from '../concerns/concerns';
import { Offers } from '../offers/offers';
import { spanOfDays } from '../slots/zoned-time';
import {
  interviewCollection,
  NOT_CANCELLED,
  notEnded,
  presentInterview,
  stillToCome,
  type InterviewRecord,
} from './interview';

const { get, list, listOfDay, listUpcoming, listOfApplicant, offerSlots } = api.interviews;
const { findInterview, listInterviewIds, prospectsOf, intervieweesOf, interviewersOf } = calls.interviews;

const SOONEST_FIRST: Order<InterviewRecord> = { field: 'startsAt', direction: 1 };

/** The candidate's link books, moves and cancels on their behalf. */
const maySeeLinks = ({ caller }: Pick<RequestOf<typeof get>, 'caller'>): boolean =>
  offerSlots.access.roles.some((role) => role === caller.role);

@Controller()
export class CalendarController {
  constructor(
    @InjectModel(interviewCollection.name) private readonly interviews: Model<InterviewRecord>,
    private readonly offers: Offers,
    private readonly concerns: Concerns,
    private readonly rpc: Rpc,
  ) {}

  @Handles(get)
  async get(request: RequestOf<typeof get>): Promise<ReplyOf<typeof get>> {
    const interview = found(
      await this.interviews.findById(request.params.interviewId).lean(),
      'INTERVIEW_NOT_FOUND',
    );
    const schedulingLink = maySeeLinks(request) ? await this.offers.linkOf(interview.offerId) : undefined;
    return { data: { ...presentInterview(interview), schedulingLink } };
  }

  @Handles(list)
  list({ query }: Pick<RequestOf<typeof list>, 'query'>): Promise<ReplyOf<typeof list>> {
    const { from, to, interviewerId, jobId, cancelled } = query;
    return findPage(this.interviews, query, {
      filter: {
        startsAt: { $gte: new Date(from ?? 0), ...(to && { $lt: new Date(to) }) },
        ...(interviewerId && { 'interviewers.userId': interviewerId }),
        ...(jobId && { jobId }),
        ...(!cancelled && NOT_CANCELLED),
      },
      order: SOONEST_FIRST,
      present: presentInterview,
    });
  }

  @Handles(listOfDay)
  async listOfDay({ params, query }: RequestOf<typeof listOfDay>): Promise<ReplyOf<typeof listOfDay>> {
    const timeZone = query.timeZone ?? (await this.rpc.ask(calls.auth.currentCompany, {})).timeZone;
    const { start, end } = spanOfDays(params.date, 1, timeZone);
    return this.list({
      query: { ...query, from: new Date(start).toISOString(), to: new Date(end).toISOString() },
    });
  }

  @Handles(listUpcoming)
  listUpcoming({ query }: RequestOf<typeof listUpcoming>): Promise<ReplyOf<typeof listUpcoming>> {
    return findPage(this.interviews, query, {
      filter: notEnded(),
      order: SOONEST_FIRST,
      present: presentInterview,
    });
  }

  @Handles(listOfApplicant)
  async listOfApplicant(
    request: RequestOf<typeof listOfApplicant>,
  ): Promise<ReplyOf<typeof listOfApplicant>> {
    const { applicantId } = request.params;
    const [applicant, interviews, offer, concerns] = await Promise.all([
      this.rpc.ask(calls.applicants.findApplicant, { applicantId }),
      this.interviews.find({ applicantId }).sort({ startsAt: 1 }).lean(),
      maySeeLinks(request) ? this.offers.openTo(applicantId) : null,
      maySeeLinks(request) ? this.concerns.about(applicantId) : [],
    ]);
    found(applicant, 'APPLICANT_NOT_FOUND');
    return { data: { interviews: interviews.map(presentInterview), offer, concerns } };
  }

  @Answers(intervieweesOf)
  async intervieweesOf({ userId }: InputOf<typeof intervieweesOf>): Promise<string[]> {
    return this.interviews.distinct('applicantId', { 'interviewers.userId': userId, ...NOT_CANCELLED });
  }

  @Answers(interviewersOf)
  async interviewersOf({ applicantId }: InputOf<typeof interviewersOf>): Promise<string[]> {
    return (await this.interviews.distinct('interviewers.userId', { applicantId, ...NOT_CANCELLED })).map(
      String,
    );
  }

  @Answers(prospectsOf)
  async prospectsOf({ applicantId }: InputOf<typeof prospectsOf>): Promise<ReplyOf<typeof prospectsOf>> {
    const next = await this.interviews
      .findOne({ applicantId, ...stillToCome() })
      .sort({ startsAt: 1 })
      .lean();
    const link =
      (await this.offers.openLinkOf(applicantId)) ?? (next && (await this.offers.linkOf(next.offerId)));
    return { next: next && presentInterview(next), schedulingLink: link ?? '' };
  }

  @Answers(listInterviewIds)
  listIds(page: InputOf<typeof listInterviewIds>): Promise<ReplyOf<typeof listInterviewIds>> {
    return findPage(this.interviews, page, {
      filter: {},
      order: SOONEST_FIRST,
      select: 'startsAt',
      countLimit: 1,
      present: ({ _id }) => _id,
    });
  }

  @Answers(findInterview)
  async find({ interviewId }: InputOf<typeof findInterview>): Promise<ReplyOf<typeof findInterview>> {
    const interview = await this.interviews.findById(interviewId).lean();
    if (!interview) return null;
    const schedulingLink = await this.offers.linkOf(interview.offerId);
    return { ...presentInterview(interview), revisions: interview.revisions, schedulingLink };
  }
}
