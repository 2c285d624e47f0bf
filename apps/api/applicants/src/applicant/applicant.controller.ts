import {
  api,
  calls,
  type Caller,
  type InputOf,
  type ReplyOf,
  type RequestOf,
  type Signature,
} from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Answers, Handles } from '@muster/server/rpc';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { statusLinkOf } from '../candidate-page/link';
import { JobCopies } from '../jobs/job-copies';
import { applicantCollection, type ApplicantDocument, type ApplicantRecord } from './applicant';
import { Applicants } from './applicants';
import { Edits } from './edits';
import { presentRow, ROW_FIELDS } from './present';
import { Statuses } from './statuses';
import { Tags } from './tags';

const { get, update, undoMove, setTags } = api.applicants;
const { findApplicant, findApplicants, occupiedStages } = calls.applicants;

@Controller()
export class ApplicantController {
  constructor(
    @InjectModel(applicantCollection.name) private readonly records: Model<ApplicantRecord>,
    private readonly applicants: Applicants,
    private readonly edits: Edits,
    private readonly tags: Tags,
    private readonly statuses: Statuses,
    private readonly jobs: JobCopies,
    private readonly transactions: Transactions,
  ) {}

  @Handles(get)
  async get({ params }: RequestOf<typeof get>): Promise<ReplyOf<typeof get>> {
    return { data: await this.applicants.whole(params.id) };
  }

  @Handles(update)
  update({ params, body, caller }: RequestOf<typeof update>): Promise<ReplyOf<typeof update>> {
    return this.change(params.id, caller, (applicant, by) => this.edits.apply(applicant, body, by));
  }

  @Handles(setTags)
  setTags({ params, body, caller }: RequestOf<typeof setTags>): Promise<ReplyOf<typeof setTags>> {
    return this.change(params.id, caller, (applicant, by) => this.tags.change(applicant, body, by));
  }

  @Handles(undoMove)
  undoMove({ params, caller }: RequestOf<typeof undoMove>): Promise<ReplyOf<typeof undoMove>> {
    return this.change(params.id, caller, async (applicant, by) => {
      const { pipeline } = await this.jobs.of(applicant);
      await this.statuses.undo(applicant, by, (move) => move.by?.userId === by.userId, pipeline);
    });
  }

  @Answers(findApplicant)
  async find({ applicantId }: InputOf<typeof findApplicant>): Promise<ReplyOf<typeof findApplicant>> {
    const applicant = await this.records.findById(applicantId).select(`${ROW_FIELDS} submittedAt`).lean();
    return (
      applicant && {
        ...presentRow(applicant),
        statusLink: statusLinkOf(applicantId),
        submittedAt: applicant.submittedAt.toISOString(),
      }
    );
  }

  @Answers(findApplicants)
  async findMany({ applicantIds }: InputOf<typeof findApplicants>): Promise<ReplyOf<typeof findApplicants>> {
    return (
      await this.records
        .find({ _id: { $in: applicantIds } })
        .select(ROW_FIELDS)
        .lean()
    ).map(presentRow);
  }

  @Answers(occupiedStages)
  async occupiedStages({ jobId, stageIds }: InputOf<typeof occupiedStages>): Promise<string[]> {
    return (await this.records.distinct('stage.id', { jobId, 'stage.id': { $in: stageIds } })).map(String);
  }

  private async change(
    id: string,
    caller: Caller,
    work: (applicant: ApplicantDocument, by: Signature) => Promise<unknown>,
  ): Promise<ReplyOf<typeof get>> {
    const by = await this.applicants.signatureOf(caller);
    await this.transactions.run(async () => work(await this.applicants.own(id), by));
    return { data: await this.applicants.whole(id) };
  }
}
