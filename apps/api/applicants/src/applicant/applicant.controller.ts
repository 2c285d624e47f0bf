import {
  api,
  calls,
  firstStageOf,
  type ApplicantStatus,
  type Stage,
  type InputOf,
  type ReplyOf,
  type RequestOf,
} from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Answers, Handles, Rpc } from '@muster/server/rpc';
import { found, ifDown } from '@muster/server/runtime';
import { DownloadLinks } from '@muster/server/storage';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { statusLinkOf } from '../candidate-page/link';
import { JobCopies } from '../jobs/job-copies';
import {
  applicantCollection,
  submissionCollection,
  type ApplicantRecord,
  type SubmissionRecord,
} from './applicant';
import { presentApplicant, presentRow, ROW_FIELDS } from './present';
import { Statuses } from './statuses';

const { get, update } = api.applicants;
const { findApplicant, occupiedStages } = calls.applicants;

/** Keeps the answer within a NATS message, however often someone submits. */
const SUBMISSIONS_SHOWN = 20;

/** A client may send back the whole `status` with only `current` changed, so that wins over a stage of another. */
function stageNamed(
  pipeline: Stage[],
  status: ApplicantStatus | undefined,
  stageId: string | undefined,
): Stage {
  const stage = pipeline.find(({ id }) => id === stageId);
  if (status && (stageId === undefined || (stage && stage.status !== status)))
    return firstStageOf(pipeline, status);
  return found(stage, 'STAGE_NOT_FOUND');
}

@Controller()
export class ApplicantController {
  constructor(
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    @InjectModel(submissionCollection.name) private readonly submissions: Model<SubmissionRecord>,
    private readonly transactions: Transactions,
    private readonly statuses: Statuses,
    private readonly jobs: JobCopies,
    private readonly links: DownloadLinks,
    private readonly rpc: Rpc,
  ) {}

  @Handles(get)
  async get({ params }: RequestOf<typeof get>): Promise<ReplyOf<typeof get>> {
    const [applicant, further] = await Promise.all([
      this.applicants.findById(params.id).lean(),
      this.submissions
        .find({ applicantId: params.id })
        .sort({ submittedAt: -1 })
        .limit(SUBMISSIONS_SHOWN)
        .lean(),
    ]);
    const record = found(applicant, 'APPLICANT_NOT_FOUND');
    const { pipeline } = await this.jobs.of(record).catch(ifDown(() => ({ pipeline: [] })));
    return { data: { ...presentApplicant(record, further, this.links), pipeline } };
  }

  @Handles(update)
  async update(request: RequestOf<typeof update>): Promise<ReplyOf<typeof update>> {
    const { params, body, caller } = request;
    const { current, stage: stageId, reason } = body.status;
    const { userId } = caller;
    const member = found(await this.rpc.ask(calls.auth.findMember, { userId }), 'UNAUTHENTICATED');
    const by = { userId, name: `${member.firstName} ${member.lastName}` };

    await this.transactions.run(async () => {
      const applicant = found(await this.applicants.findById(params.id), 'APPLICANT_NOT_FOUND');
      const { pipeline } = await this.jobs.of(applicant);
      const stage = stageNamed(pipeline, current, stageId);
      if (stage.id !== applicant.stage.id || applicant.awaitingConfirmation)
        await this.statuses.move(applicant, { to: stage.status, stage, reason, by }, pipeline);
    });
    return this.get(request);
  }

  @Answers(findApplicant)
  async find({ applicantId }: InputOf<typeof findApplicant>): Promise<ReplyOf<typeof findApplicant>> {
    const applicant = await this.applicants.findById(applicantId).select(ROW_FIELDS).lean();
    return applicant && { ...presentRow(applicant), statusLink: statusLinkOf(applicantId) };
  }

  @Answers(occupiedStages)
  async occupiedStages({ jobId, stageIds }: InputOf<typeof occupiedStages>): Promise<string[]> {
    return (await this.applicants.distinct('stage.id', { jobId, 'stage.id': { $in: stageIds } })).map(String);
  }
}
