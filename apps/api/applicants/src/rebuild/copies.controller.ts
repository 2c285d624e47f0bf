import { isDeepStrictEqual } from 'node:util';
import {
  calls,
  rebuildSteps,
  type IdRange,
  type JobWithPast,
  type RebuildPlace,
  type Rebuilt,
} from '@muster/contracts';
import { idsIn, nextIds, Transactions } from '@muster/server/database';
import { Answers, Rpc } from '@muster/server/rpc';
import { Tasks } from '@muster/server/tasks';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import {
  InterviewCopies,
  interviewCopyCollection,
  type InterviewCopyRecord,
} from '../interviews/interview-copies';
import { followPipeline } from '../jobs/follow-pipeline';
import { jobCopyCollection, type JobCopyRecord } from '../jobs/job-copies';

/** A job's copy also holds details of its employer, which change without the job. */
const withoutEmployer = ({
  companyName,
  companyWebsite,
  branding,
  careersUrl,
  ...job
}: JobWithPast): object => job;

@Controller()
export class CopiesController {
  constructor(
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    @InjectModel(jobCopyCollection.name) private readonly jobCopies: Model<JobCopyRecord>,
    @InjectModel(interviewCopyCollection.name) private readonly interviewCopies: Model<InterviewCopyRecord>,
    private readonly interviews: InterviewCopies,
    private readonly transactions: Transactions,
    private readonly tasks: Tasks,
    private readonly rpc: Rpc,
  ) {}

  @Answers(calls.applicants.hiredIds)
  hiredIds(range: IdRange): Promise<string[]> {
    return idsIn(this.applicants, '_id', { status: 'hired' })(range);
  }

  @Answers(rebuildSteps.jobCopies)
  async copyJobs({ after }: RebuildPlace): Promise<Rebuilt> {
    const { ids, next } = await nextIds({ after, limit: 20 }, idsIn(this.jobCopies, '_id'), (range) =>
      this.rpc.ask(calls.jobs.jobIds, range),
    );
    return { mended: await this.transactions.mendEach(ids, (id) => this.copyJob(id)), next };
  }

  @Answers(rebuildSteps.interviewCopies)
  async copyInterviews({ after }: RebuildPlace): Promise<Rebuilt> {
    const { ids, next } = await nextIds({ after, limit: 50 }, idsIn(this.interviewCopies, '_id'), (range) =>
      this.rpc.ask(calls.interviews.interviewIds, range),
    );
    const mended = await this.transactions.run(async () => {
      let changed = 0;
      for (const id of ids) changed += Number(await this.interviews.copy(id));
      return changed;
    });
    return { mended, next };
  }

  private async copyJob(jobId: string): Promise<boolean> {
    // Read before the owner is asked, so that a consumer which gets in between makes this start again.
    const known = (await this.jobCopies.findById(jobId).lean())?.job;
    const job = await this.rpc.ask(calls.jobs.findJob, { jobId });
    if (!job) return (await this.jobCopies.deleteOne({ _id: jobId })).deletedCount > 0;
    await this.jobCopies.updateOne({ _id: jobId }, { job }, { upsert: true });
    if (known && isDeepStrictEqual(withoutEmployer(known), withoutEmployer(job))) return false;
    // The job's own event may yet come, and would find nothing to do.
    await this.tasks.schedule(followPipeline, { jobId });
    return true;
  }
}
