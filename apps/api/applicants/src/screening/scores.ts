import { calls, events } from '@muster/contracts';
import type { Assessment } from '@muster/matching';
import { Outbox } from '@muster/server/events';
import { Rpc } from '@muster/server/rpc';
import { found } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import type { ApplicantDocument } from '../applicant/applicant';
import { isLeftToScore, Statuses } from '../applicant/statuses';
import { withCurrentKnockOuts } from '../applying/answers';
import { termsOf, type Terms } from './basis';
import { moveAfterScoring } from './thresholds';

/** What a first score and a later one have in common. */
@Injectable()
export class Scores {
  constructor(
    private readonly statuses: Statuses,
    private readonly outbox: Outbox,
    private readonly rpc: Rpc,
  ) {}

  async termsFor(jobId: string): Promise<Terms> {
    const [job, { settings }] = await Promise.all([
      this.rpc.ask(calls.jobs.findJob, { jobId }),
      this.rpc.ask(calls.auth.currentCompany, {}),
    ]);
    return termsOf(found(job, 'JOB_NOT_FOUND'), settings);
  }

  /** Stores the evaluation, if there is one, and applies the thresholds. Call it in a transaction. */
  async record(
    applicant: ApplicantDocument,
    evaluation: Assessment | undefined,
    terms: Terms,
  ): Promise<void> {
    const { job, policy, basis } = terms;
    if (evaluation)
      applicant.set({
        evaluation,
        evaluationBasis: { ...basis, at: new Date() },
        score: evaluation.overallScore.value,
      });

    applicant.set({
      screeningAnswers: withCurrentKnockOuts(applicant.screeningAnswers, job.screeningQuestions),
    });
    const move = moveAfterScoring(applicant, policy);
    if (isLeftToScore(applicant) && move.to !== applicant.status)
      await this.statuses.move(applicant, move, job.pipeline);
    else await applicant.set({ version: applicant.version + 1 }).save();

    await this.outbox.add(
      events.applicantEvaluated,
      { applicantId: applicant._id, jobId: job._id },
      applicant.version,
    );
  }
}
