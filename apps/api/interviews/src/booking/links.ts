import { calls, type Availability, type CandidateOffer, type Company } from '@muster/contracts';
import { acrossCompanies } from '@muster/server/database';
import { Rpc } from '@muster/server/rpc';
import { asCompany, digestOf, ifDown, Refusal } from '@muster/server/runtime';
import { MINUTE_MS } from '@muster/time';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Availabilities } from '../availability/availabilities';
import {
  interviewCollection,
  presentInterview,
  type InterviewDocument,
  type InterviewRecord,
} from '../calendar/interview';
import { Concerns } from '../concerns/concerns';
import { closureOf, doubtAbout } from '../concerns/standing';
import { presentSlots } from '../offers/choices';
import { isBookable, offerCollection, type OfferDocument, type OfferRecord } from '../offers/offer';
import { Offers } from '../offers/offers';

/** A link's records, as one reading or one transaction sees them. */
export interface LinkState {
  offer: OfferDocument;
  interview: InterviewDocument | null;
}

export interface Visit extends LinkState {
  availability: Availability;
  company?: Company;
}

const changeUntil = ({ startsAt }: InterviewRecord, { changeNotice }: Availability): Date =>
  new Date(startsAt.getTime() - changeNotice * MINUTE_MS);

/** A candidate's link is all that names them and their company. */
@Injectable()
export class Links {
  constructor(
    @InjectModel(offerCollection.name) private readonly records: Model<OfferRecord>,
    @InjectModel(interviewCollection.name) private readonly interviews: Model<InterviewRecord>,
    private readonly availabilities: Availabilities,
    private readonly offers: Offers,
    private readonly concerns: Concerns,
    private readonly rpc: Rpc,
  ) {}

  /** Does `work` as the link's company, and answers with the link as it then stands. */
  async visit(token: string, work?: (visit: Visit) => Promise<void>): Promise<CandidateOffer> {
    const known = await acrossCompanies(() => this.records.findOne({ tokenDigest: digestOf(token) }).lean());
    if (!known) throw new Refusal('LINK_INVALID');
    return asCompany(known.companyId, async () => {
      const [state, company, rules] = await Promise.all([
        this.stateOf(known._id),
        this.rpc.ask(calls.auth.currentCompany, {}).catch(ifDown(() => undefined)),
        this.availabilities.rules(),
        isBookable(known) && this.checkWithOwners(known),
      ]);
      const availability = { ...rules, timeZone: company?.timeZone ?? known.timeZone };
      const visit = { ...state, company, availability };
      if (!work) return this.present(visit);
      await work(visit);
      return this.present({ ...visit, ...(await this.stateOf(known._id)) });
    });
  }

  async stateOf(offerId: string): Promise<LinkState> {
    const offer = await this.records.findById(offerId);
    if (!offer || offer.status === 'withdrawn' || offer.suspended || offer.expiresAt <= new Date())
      throw new Refusal('LINK_INVALID');
    return { offer, interview: isBookable(offer) ? null : await this.interviews.findOne({ offerId }) };
  }

  async mayChange(interview: InterviewRecord, availability: Availability): Promise<boolean> {
    const isInTime = interview.status === 'scheduled' && new Date() < changeUntil(interview, availability);
    return isInTime && !(await this.concerns.isInDoubt(interview._id));
  }

  /** So that an offer ends at once, and not when the event arrives. If an owner is down, the event must do. */
  private async checkWithOwners({ applicantId, jobId, createdAt }: OfferRecord): Promise<void> {
    const [doubt, closedAt] = await Promise.all([
      this.rpc.ask(calls.applicants.findApplicant, { applicantId }).then(
        doubtAbout,
        ifDown(() => undefined),
      ),
      this.rpc.ask(calls.jobs.findJob, { jobId }).then(
        closureOf,
        ifDown(() => undefined),
      ),
    ]);
    if (doubt || (closedAt && createdAt <= closedAt)) throw new Refusal('LINK_INVALID');
  }

  private async present({ availability, company, ...state }: Visit): Promise<CandidateOffer> {
    const offer = state.offer.toObject();
    const interview = state.interview?.toObject() ?? null;
    const mayChange = interview !== null && (await this.mayChange(interview, availability));
    return {
      ...offer,
      companyName: company?.name ?? offer.companyName,
      branding: company?.branding ?? { logo: null, color: null },
      slots:
        isBookable(offer) || mayChange
          ? (await this.offers.slotsOf(offer, interview, availability)).slots
          : presentSlots(offer, () => false),
      booking: interview
        ? {
            ...presentInterview(interview),
            interviewers: interview.interviewers.map(({ name }) => name),
            changeUntil: changeUntil(interview, availability).toISOString(),
            mayChange,
          }
        : undefined,
    };
  }
}
