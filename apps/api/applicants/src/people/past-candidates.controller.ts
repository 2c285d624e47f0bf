import { api, type PastCandidate, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Handles } from '@muster/server/rpc';
import { found, Refusal } from '@muster/server/runtime';
import { Tasks } from '@muster/server/tasks';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import { Applicants } from '../applicant/applicants';
import { presentEvaluation, presentRow, ROW_FIELDS } from '../applicant/present';
import { Intake, submissionByRecruiter } from '../applying/intake';
import { JobCopies } from '../jobs/job-copies';
import { Scores } from '../scoring/scores';
import { readResume } from '../screening/queues';
import { ScreenerPool } from '../screening/screener-pool';
import { Activity } from '../timeline/activity';
import { applicationsOf, personIdOf } from './persons';
import { POOL_SIZE, TalentPool, type Kept } from './talent-pool';

const { pastCandidates, addPastCandidate } = api.people;

const MAX_SHOWN = 20;
/** Below this, someone is in another line of work. */
const LEAST_SCORE = 30;
const SOURCE = { type: 'rediscovery', platform: 'past_candidate', details: {} };

function rejectionOf({ history }: ApplicantRecord): PastCandidate['rejection'] {
  const last = history.findLast(({ undone, cause }) => !undone && cause?.code !== 'stage-removed');
  return last?.status === 'rejected'
    ? { reason: last.rejectionReason, note: last.by ? last.reason : '' }
    : undefined;
}

@Controller()
export class PastCandidatesController {
  constructor(
    @InjectModel(applicantCollection.name) private readonly records: Model<ApplicantRecord>,
    private readonly applicants: Applicants,
    private readonly pool: TalentPool,
    private readonly jobs: JobCopies,
    private readonly scores: Scores,
    private readonly screeners: ScreenerPool,
    private readonly intake: Intake,
    private readonly activity: Activity,
    private readonly transactions: Transactions,
    private readonly tasks: Tasks,
  ) {}

  @Handles(pastCandidates)
  async list({ params }: RequestOf<typeof pastCandidates>): Promise<ReplyOf<typeof pastCandidates>> {
    const { _id: jobId } = await this.jobs.own(params.id);
    const { job, policy } = await this.scores.termsFor(jobId);
    const ids = await this.available(await this.pool.for(job), jobId);
    const records = await this.records
      .find({ _id: { $in: ids } })
      .select(`${ROW_FIELDS} resume rulings.corrections history`)
      .lean();

    const scored = [];
    // One at a time, so that a new application never waits behind them all.
    for (const record of records) {
      const { resume, rulings } = record;
      const evaluation =
        resume && (await this.screeners.assess({ resume, job, weights: policy.criteriaWeights, rulings }));
      if (evaluation && !('error' in evaluation) && evaluation.overallScore.value >= LEAST_SCORE)
        scored.push({ record, evaluation });
    }
    const best = scored
      .sort((a, b) => b.evaluation.overallScore.value - a.evaluation.overallScore.value)
      .slice(0, MAX_SHOWN);
    return {
      data: {
        matches: best.map(({ record, evaluation }) => ({
          applicant: presentRow(record),
          aiEvaluation: presentEvaluation(evaluation),
          rejection: rejectionOf(record),
        })),
        considered: records.length,
      },
    };
  }

  @Handles(addPastCandidate)
  async add({
    params,
    body,
    caller,
  }: RequestOf<typeof addPastCandidate>): Promise<ReplyOf<typeof addPastCandidate>> {
    const [job, by] = await Promise.all([
      this.jobs.undeleted(params.id),
      this.applicants.signatureOf(caller),
    ]);
    const id = await this.transactions.run(async () => {
      const past = await this.applicants.own(body.applicantId);
      if (!past.consent.keepForOtherJobs) throw new Refusal('NOT_TO_BE_KEPT');
      if (await this.records.exists({ ...applicationsOf([personIdOf(past)]), jobId: job._id }))
        throw new Refusal('APPLICANT_EXISTS');

      const file = found(past.file, 'NOT_SCORED');
      // The consent stays with the application where the candidate can take it back.
      const submission = { ...submissionByRecruiter(past.personalInfo), file, humanReview: past.humanReview };
      const added = await this.intake.add(submission, job, SOURCE, {
        _id: past.candidateId,
        mergedInto: past.mergedInto,
      });
      await added.set({ rulings: { corrections: past.rulings.corrections } }).save();
      await this.tasks.schedule(readResume, { jobId: job._id, applicantId: added._id, fileKey: file.key });
      await this.activity.record(past, 'added-to-job', by, job.title);
      return added._id;
    });
    return { data: await this.applicants.whole(id) };
  }

  /** One application for each person who is neither hired nor already an applicant for the job. */
  private async available(pool: Kept[], jobId: string): Promise<string[]> {
    const byPerson = new Map<string, string>();
    for (const kept of pool)
      if (!byPerson.has(personIdOf(kept)) && byPerson.size < 2 * POOL_SIZE)
        byPerson.set(personIdOf(kept), kept._id);
    const applications = await this.records
      .find(applicationsOf([...byPerson.keys()]))
      .select('candidateId mergedInto jobId status')
      .lean();
    for (const other of applications)
      if (other.jobId === jobId || other.status === 'hired') byPerson.delete(personIdOf(other));
    return [...byPerson.values()].slice(0, POOL_SIZE);
  }
}
