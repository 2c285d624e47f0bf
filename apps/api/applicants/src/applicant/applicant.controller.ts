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
import { Answers, Handles } from '@muster/server/rpc';
import { found } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { statusLinkOf } from '../candidate-page/link';
import { JobCopies } from '../jobs/job-copies';
import { applicantCollection, type ApplicantRecord } from './applicant';
import { Applicants } from './applicants';
import { presentRow, ROW_FIELDS } from './present';
import { Statuses } from './statuses';

const { get, update } = api.applicants;
const { findApplicant, occupiedStages } = calls.applicants;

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
    @InjectModel(applicantCollection.name) private readonly records: Model<ApplicantRecord>,
    private readonly applicants: Applicants,
    private readonly transactions: Transactions,
    private readonly statuses: Statuses,
    private readonly jobs: JobCopies,
  ) {}

  @Handles(get)
  async get({ params }: RequestOf<typeof get>): Promise<ReplyOf<typeof get>> {
    return { data: await this.applicants.whole(params.id) };
  }

  @Handles(update)
  async update({ params, body, caller }: RequestOf<typeof update>): Promise<ReplyOf<typeof update>> {
    const { current, stage: stageId, reason } = body.status;
    const by = await this.applicants.signatureOf(caller);
    await this.transactions.run(async () => {
      const applicant = await this.applicants.own(params.id);
      const { pipeline } = await this.jobs.of(applicant);
      const stage = stageNamed(pipeline, current, stageId);
      if (stage.id !== applicant.stage.id || applicant.awaitingConfirmation)
        await this.statuses.move(applicant, { to: stage.status, stage, reason, by }, pipeline);
    });
    return { data: await this.applicants.whole(params.id) };
  }

  @Answers(findApplicant)
  async find({ applicantId }: InputOf<typeof findApplicant>): Promise<ReplyOf<typeof findApplicant>> {
    const applicant = await this.records.findById(applicantId).select(ROW_FIELDS).lean();
    return applicant && { ...presentRow(applicant), statusLink: statusLinkOf(applicantId) };
  }

  @Answers(occupiedStages)
  async occupiedStages({ jobId, stageIds }: InputOf<typeof occupiedStages>): Promise<string[]> {
    return (await this.records.distinct('stage.id', { jobId, 'stage.id': { $in: stageIds } })).map(String);
  }
}
