import { calls, events, isTestSource, titleAsDescription } from '@muster/contracts';
import { Outbox } from '@muster/server/events';
import { Rpc } from '@muster/server/rpc';
import { found } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import type { ApplicantDocument } from '../applicant/applicant';
import { isLeftToScore, Statuses } from '../applicant/statuses';
import { withCurrentKnockOuts } from '../applying/answers';
import { ScreenerPool } from '../screening/screener-pool';
import { Triggers } from '../workflows/triggers';
import { basisOf, termsOf, type Basis, type Terms } from './basis';
import { EarlierEvaluations } from './earlier-evaluations';
import type { ModelOutcome } from './model-judge';
import { earnsInterview, moveAfterScoring } from './thresholds';

export type Occasion = Pick<Basis, 'trigger' | 'by'>;

/** As an import makes it. A score against it would be a bare 0 for most people. */
const isOnlyATitle = (job: Terms['job']): boolean =>
  job.status === 'draft' &&
  job.description === titleAsDescription(job.title) &&
  !(job.aiCriteria ?? job.experience ?? job.education) &&
  [job.requirements, job.responsibilities, job.skills].every(({ length }) => length === 0);

/** The one way in which an applicant gets a score, whatever asks for it. */
@Injectable()
export class Scores {
  constructor(
    private readonly screeners: ScreenerPool,
    private readonly earlier: EarlierEvaluations,
    private readonly statuses: Statuses,
    private readonly triggers: Triggers,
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

  /**
   * Scores the applicant if their resume was read, applies the thresholds, and saves. Call it in a transaction, so
   * that a correction made meanwhile is not lost. Without a new `outcome`, the model's earlier one stands.
   */
  async settle(
    applicant: ApplicantDocument,
    terms: Terms,
    occasion: Occasion,
    outcome?: ModelOutcome,
  ): Promise<void> {
    const { job, policy } = terms;
    const { score: scoreBefore, isArriving } = applicant;
    await this.evaluate(applicant, terms, occasion, outcome);
    await this.followRenaming(applicant, terms);

    applicant.set({
      isArriving: undefined,
      screeningAnswers: withCurrentKnockOuts(applicant.screeningAnswers, job.screeningQuestions),
    });
    const move = moveAfterScoring(applicant, policy);
    // Changed criteria must never mail hundreds of rejections at a stroke.
    if (isLeftToScore(applicant) && move.to !== applicant.status)
      await this.statuses.move(applicant, { ...move, needsPerson: !isArriving }, job.pipeline);
    else await applicant.set({ version: applicant.version + 1 }).save();

    const ids = { applicantId: applicant._id, jobId: job._id };
    await this.outbox.add(events.applicantEvaluated, ids, applicant.version);
    if (earnsInterview(applicant, policy) && !isTestSource(applicant.source))
      await this.outbox.add(events.applicantScoredHigh, ids, applicant.version);
    if (isArriving) await this.triggers.arrived(applicant);
    if (applicant.score !== scoreBefore) await this.triggers.scored(applicant);
  }

  /**
   * A job's renaming misses an applicant who is being stored just then. The terms may be old too, so the owner is asked
   * again, inside the transaction, which a later renaming makes start over.
   */
  private async followRenaming(applicant: ApplicantDocument, { job }: Terms): Promise<void> {
    if (applicant.jobTitle === job.title && applicant.department === job.department) return;
    const current = await this.rpc.ask(calls.jobs.findJob, { jobId: job._id });
    if (current) applicant.set({ jobTitle: current.title, department: current.department });
  }

  private async evaluate(
    applicant: ApplicantDocument,
    terms: Terms,
    occasion: Occasion,
    outcome?: ModelOutcome,
  ): Promise<void> {
    const { resume, evaluationBasis } = applicant;
    if (!resume) return;
    if (applicant.imported && !applicant.evaluation && isOnlyATitle(terms.job)) {
      // With a basis, they count as out of date once the job is written, and are scored with the rest.
      applicant.set({ parseStatus: { status: 'completed' }, evaluationBasis: basisOf(terms, occasion) });
      return;
    }
    const { ruling, fallback } = outcome ?? {
      ruling: applicant.rulings.model,
      fallback: evaluationBasis?.fallback,
    };
    const rulings = { ...applicant.rulings, model: ruling };
    const evaluation = await this.screeners.assess({
      resume,
      job: terms.job,
      weights: terms.policy.criteriaWeights,
      rulings,
    });
    if ('error' in evaluation) {
      if (applicant.evaluation) throw new Error('A resume that has been scored could not be scored again');
      applicant.set({ parseStatus: { status: 'failed', ...evaluation } });
      return;
    }
    await this.earlier.keep(applicant);
    applicant.set({
      parseStatus: { status: 'completed' },
      rulings,
      evaluation,
      evaluationBasis: basisOf(terms, {
        ...occasion,
        model: ruling?.model,
        modelCriteriaVersion: outcome ? terms.job.criteriaVersion : evaluationBasis?.modelCriteriaVersion,
        fallback,
      }),
      score: evaluation.overallScore.value,
    });
  }
}
