import { api, calls, type CandidateView, type Job, type ReplyOf, type RequestOf } from '@muster/contracts';
import { acrossCompanies, Transactions } from '@muster/server/database';
import { Handles, Rpc } from '@muster/server/rpc';
import { asCompany, found, ifDown, Refusal } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { applicantCollection, type ApplicantDocument, type ApplicantRecord } from '../applicant/applicant';
import { isRejectedOutwardly, Statuses } from '../applicant/statuses';
import { SelfIdentifications } from '../fairness/self-identifications';
import { IdentityWithdrawals } from '../fairness/withdrawals';
import { JobCopies } from '../jobs/job-copies';
import { Fates } from '../privacy/fates';
import { People } from '../privacy/people';
import { Requests } from '../privacy/requests';
import { Choices } from './choices';
import { applicantIdIn } from './link';

const { view, choose, withdraw } = api.applications;
const { makeRequest } = api.privacy;

function stateOf(applicant: ApplicantRecord): CandidateView['state'] {
  if (applicant.status === 'withdrawn') return 'withdrawn';
  return isRejectedOutwardly(applicant) ? 'not-selected' : 'received';
}

const isOpen = (applicant: ApplicantRecord): boolean =>
  stateOf(applicant) === 'received' && applicant.status !== 'hired';

function present(
  applicant: ApplicantRecord,
  job: Job,
  privacy: Pick<CandidateView, 'erasesAt' | 'requests' | 'canWithdrawSelfIdentification'>,
): ReplyOf<typeof view> {
  const { companyName, companyWebsite, branding, careersUrl } = job;
  return {
    data: {
      companyName,
      companyWebsite,
      branding,
      careersUrl,
      language: applicant.language,
      firstName: applicant.personalInfo.firstName,
      jobTitle: applicant.jobTitle,
      submittedAt: applicant.submittedAt.toISOString(),
      fileName: applicant.file?.name ?? '',
      state: stateOf(applicant),
      isOpen: isOpen(applicant),
      humanReview: applicant.humanReview,
      keepForOtherJobs: applicant.consent.keepForOtherJobs,
      ...privacy,
    },
  };
}

@Controller()
export class CandidatePageController {
  constructor(
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    private readonly jobs: JobCopies,
    private readonly choices: Choices,
    private readonly statuses: Statuses,
    private readonly people: People,
    private readonly fates: Fates,
    private readonly requests: Requests,
    private readonly identifications: SelfIdentifications,
    private readonly identityWithdrawals: IdentityWithdrawals,
    private readonly rpc: Rpc,
    private readonly transactions: Transactions,
  ) {}

  @Handles(view)
  async view({ params }: RequestOf<typeof view>): Promise<ReplyOf<typeof view>> {
    const applicant = await this.applicantOf(params.token);
    const job = await this.jobs.of(applicant);
    return asCompany(applicant.companyId, async () => {
      const [{ data }, interview] = await Promise.all([
        this.present(applicant, job),
        this.interviewOf(applicant),
      ]);
      return { data: { ...data, interview } };
    });
  }

  @Handles(choose)
  choose({ params, body }: RequestOf<typeof choose>): Promise<ReplyOf<typeof choose>> {
    return this.change(params.token, async (applicant, job) => {
      if (body.withdrawSelfIdentification) await this.identityWithdrawals.withdraw(applicant._id);
      if (body.renewConsent) await this.choices.renewConsent(applicant);
      else if (body.keepForOtherJobs !== undefined)
        await this.choices.setConsent(applicant, body.keepForOtherJobs);
      if (!body.humanReview || applicant.humanReview) return;
      if (!isOpen(applicant)) throw new Refusal('ALREADY_DECIDED');
      await this.choices.askForHumanReview(applicant, job);
    });
  }

  @Handles(withdraw)
  withdraw({ params }: RequestOf<typeof withdraw>): Promise<ReplyOf<typeof withdraw>> {
    return this.change(params.token, async (applicant, { pipeline }) => {
      if (applicant.status === 'withdrawn') return;
      if (!isOpen(applicant)) throw new Refusal('ALREADY_DECIDED');
      await this.statuses.move(applicant, { to: 'withdrawn', cause: { code: 'withdrew' } }, pipeline);
    });
  }

  @Handles(makeRequest)
  request({ params, body }: RequestOf<typeof makeRequest>): Promise<ReplyOf<typeof makeRequest>> {
    return this.change(params.token, (applicant) => this.requests.ask(applicant, body.kind));
  }

  private async present(applicant: ApplicantRecord, job: Job): Promise<ReplyOf<typeof view>> {
    const person = await this.people.own(applicant._id);
    const pending = await this.requests.pending(person, applicant._id);
    return present(applicant, job, {
      canWithdrawSelfIdentification: await this.identifications.canWithdraw(applicant._id),
      erasesAt: await this.fates.dateFor(person),
      requests: pending.map(({ kind, state, dueAt }) => ({ kind, state, dueAt: dueAt.toISOString() })),
    });
  }

  private async interviewOf(applicant: ApplicantRecord): Promise<CandidateView['interview']> {
    if (!isOpen(applicant)) return undefined;
    const { next, schedulingLink } = await this.rpc
      .ask(calls.interviews.prospectsOf, { applicantId: applicant._id })
      .catch(ifDown(() => ({ next: null, schedulingLink: '' })));
    return schedulingLink ? { schedulingLink, startTime: next?.startTime ?? null } : undefined;
  }

  private async change(
    token: string,
    work: (applicant: ApplicantDocument, job: Job) => Promise<void>,
  ): Promise<ReplyOf<typeof view>> {
    const { _id, companyId, jobId } = await this.applicantOf(token);
    const job = await this.jobs.of({ jobId });
    return asCompany(companyId, () =>
      this.transactions.run(async () => {
        const applicant = found(await this.applicants.findById(_id), 'LINK_INVALID');
        await work(applicant, job);
        return this.present(applicant, job);
      }),
    );
  }

  private async applicantOf(token: string): Promise<ApplicantRecord> {
    const applicantId = found(applicantIdIn(token), 'LINK_INVALID');
    const applicant = await acrossCompanies(() =>
      this.applicants.findById(applicantId).select('-resume -evaluation').lean(),
    );
    return found(applicant, 'LINK_INVALID');
  }
}
