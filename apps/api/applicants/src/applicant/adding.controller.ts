import { api, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Handles } from '@muster/server/rpc';
import { Tasks } from '@muster/server/tasks';
import { Controller } from '@nestjs/common';
import { Intake, submissionByRecruiter } from '../applying/intake';
import { JobCopies } from '../jobs/job-copies';
import { readResume } from '../screening/queues';
import { Triggers } from '../workflows/triggers';
import { Applicants } from './applicants';
import { Edits, mergedDetails } from './edits';

const { create, attachResume } = api.applicants;

const NOBODY = { firstName: '', lastName: '', email: '', phone: '', location: '' };

@Controller()
export class AddingController {
  constructor(
    private readonly applicants: Applicants,
    private readonly intake: Intake,
    private readonly edits: Edits,
    private readonly jobs: JobCopies,
    private readonly triggers: Triggers,
    private readonly transactions: Transactions,
    private readonly tasks: Tasks,
  ) {}

  @Handles(create)
  async create({ body, caller }: RequestOf<typeof create>): Promise<ReplyOf<typeof create>> {
    const [job, by] = await Promise.all([
      this.jobs.undeleted(body.position.jobId),
      this.applicants.signatureOf(caller),
    ]);
    const { tags, status, source, coverLetter, keepForOtherJobs } = body;
    const submission = {
      ...submissionByRecruiter(mergedDetails(NOBODY, body.personalInfo), keepForOtherJobs),
      coverLetter,
    };
    const id = await this.transactions.run(async () => {
      const applicant = await this.intake.add(submission, job, source);
      await this.edits.apply(applicant, { tags, status }, by);
      await this.triggers.arrived(applicant);
      return applicant._id;
    });
    return { data: await this.applicants.whole(id) };
  }

  @Handles(attachResume)
  async attach({
    params,
    file,
    caller,
  }: RequestOf<typeof attachResume>): Promise<ReplyOf<typeof attachResume>> {
    const by = await this.applicants.signatureOf(caller);
    await this.transactions.run(async () => {
      const applicant = await this.applicants.own(params.id);
      await this.intake.replaceResume(applicant, file, by);
      await this.tasks.schedule(readResume, {
        jobId: applicant.jobId,
        applicantId: applicant._id,
        fileKey: file.key,
      });
    });
    return { data: await this.applicants.whole(params.id) };
  }
}
