import {
  api,
  calls,
  events,
  type EventOf,
  type InputOf,
  type ReplyOf,
  type RequestOf,
} from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Answers, Handles } from '@muster/server/rpc';
import { found, Refusal } from '@muster/server/runtime';
import { Tasks } from '@muster/server/tasks';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Marks } from '../analytics/marks';
import { candidateCollection, type CandidateRecord } from '../applying/candidate';
import { followPipeline } from '../jobs/follow-pipeline';
import { Rejections } from '../rejecting/rejections';
import { readResume } from '../screening/queues';
import { Activity } from '../timeline/activity';
import { applicantCollection, type ApplicantRecord } from './applicant';
import { Applicants } from './applicants';
import { deletedCollection, type DeletedRecord } from './deleted';
import { presentRow } from './present';

const { remove, restore } = api.applicants;
const { findDeletedApplicant } = calls.applicants;

const placeOf = ({
  _id,
  jobId,
  status,
  stage,
}: ApplicantRecord): EventOf<typeof events.applicantDeleted>['data'] => ({
  applicantId: _id,
  jobId,
  status,
  stageId: stage.id,
});

@Controller()
export class DeletingController {
  constructor(
    @InjectModel(applicantCollection.name) private readonly records: Model<ApplicantRecord>,
    @InjectModel(deletedCollection.name) private readonly deleted: Model<DeletedRecord>,
    @InjectModel(candidateCollection.name) private readonly candidates: Model<CandidateRecord>,
    private readonly applicants: Applicants,
    private readonly rejections: Rejections,
    private readonly activity: Activity,
    private readonly marks: Marks,
    private readonly transactions: Transactions,
    private readonly tasks: Tasks,
    private readonly outbox: Outbox,
  ) {}

  @Answers(findDeletedApplicant)
  async find({
    applicantId,
  }: InputOf<typeof findDeletedApplicant>): Promise<ReplyOf<typeof findDeletedApplicant>> {
    const deleted = await this.deleted.findById(applicantId).lean();
    return deleted && presentRow(deleted.record);
  }

  @Handles(remove)
  async remove({ params, caller }: RequestOf<typeof remove>): Promise<ReplyOf<typeof remove>> {
    const by = await this.applicants.signatureOf(caller);
    await this.transactions.run(async () => {
      const record = found(await this.records.findByIdAndDelete(params.id).lean(), 'APPLICANT_NOT_FOUND');
      await this.deleted.create({ _id: record._id, jobId: record.jobId, record, deletedAt: new Date() });
      await this.marks.add([record._id]);
      await this.activity.record(record, 'deleted', by);
      await this.outbox.add(events.applicantDeleted, placeOf(record), record.version);
    });
    return { message: 'The applicant was deleted' };
  }

  @Handles(restore)
  async restore({ params, caller }: RequestOf<typeof restore>): Promise<ReplyOf<typeof restore>> {
    const by = await this.applicants.signatureOf(caller);
    await this.transactions.run(async () => {
      const record = (await this.deleted.findByIdAndDelete(params.id).lean())?.record;
      if (!record) return;
      const { _id: applicantId, candidateId, jobId, file, hold } = record;
      if (await this.records.exists({ candidateId, jobId })) throw new Refusal('APPLICANT_EXISTS');
      const mergedInto = (await this.candidates.findById(candidateId).lean())?.mergedInto;
      const { version } = await this.records.create({ ...record, mergedInto, version: record.version + 1 });

      // What was owed while they were away found nobody.
      await this.tasks.schedule(followPipeline, { jobId });
      if (hold) await this.rejections.releaseAt(hold.actionId, await this.rejections.endOfUndo());
      if (file && record.parseStatus.status === 'processing')
        await this.tasks.schedule(readResume, { jobId, applicantId, fileKey: file.key });
      await this.activity.record(record, 'restored', by);
      await this.outbox.add(events.applicantRestored, placeOf(record), version);
    });
    return { data: await this.applicants.whole(params.id) };
  }
}
