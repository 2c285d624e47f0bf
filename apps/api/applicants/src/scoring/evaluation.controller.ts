import {
  api,
  events,
  type Corrections,
  isContactField,
  type ReplyOf,
  type RequestOf,
} from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Handles } from '@muster/server/rpc';
import { found, Refusal } from '@muster/server/runtime';
import { Tasks } from '@muster/server/tasks';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { applicantCollection, type ApplicantDocument, type ApplicantRecord } from '../applicant/applicant';
import { Applicants } from '../applicant/applicants';
import { presentEvaluation } from '../applicant/present';
import { readResume } from '../screening/queues';
import { Uploads } from '../uploading/uploads';
import { EarlierEvaluations } from './earlier-evaluations';
import { ModelJudge } from './model-judge';
import { Scores, type Occasion } from './scores';

const { recalculate, correct, overrule, listEvaluations, modelStatus } = api.scoring;

/** Leaves time to fall back on the built-in method before the gateway stops waiting. */
const MODEL_SECONDS = 20;
const EVALUATIONS_SHOWN = 20;

@Controller()
export class EvaluationController {
  constructor(
    @InjectModel(applicantCollection.name) private readonly records: Model<ApplicantRecord>,
    private readonly applicants: Applicants,
    private readonly uploads: Uploads,
    private readonly scores: Scores,
    private readonly model: ModelJudge,
    private readonly earlier: EarlierEvaluations,
    private readonly transactions: Transactions,
    private readonly tasks: Tasks,
    private readonly outbox: Outbox,
  ) {}

  @Handles(recalculate)
  async recalculate({
    params: { id },
    body,
  }: RequestOf<typeof recalculate>): Promise<ReplyOf<typeof recalculate>> {
    const { jobId, resume, file, personalInfo } = await this.applicants.own(id);
    if (body.jobId && body.jobId !== jobId)
      throw new Refusal('JOB_NOT_FOUND', { message: 'The applicant did not apply to that job' });

    if (!file) throw new Refusal('NOT_SCORED', { message: 'This applicant has no resume to score' });

    const terms = await this.scores.termsFor(jobId);
    const outcome = await this.model.judge({ resume, personalInfo }, terms, MODEL_SECONDS);
    await this.transactions.run(async () => {
      const applicant = found(
        await this.records.findOne({ _id: id, 'file.key': file.key }),
        'APPLICANT_CHANGED',
      );
      if (resume) return this.scores.settle(applicant, terms, { trigger: 're-rating' }, outcome);
      if (applicant.parseStatus.status !== 'failed') return;
      await applicant.set({ parseStatus: { status: 'processing' }, version: applicant.version + 1 }).save();
      await this.tasks.schedule(readResume, { jobId, applicantId: id, fileKey: file.key });
    });
    return { data: await this.applicants.whole(id) };
  }

  @Handles(correct)
  async correct({ params, body, caller }: RequestOf<typeof correct>): Promise<ReplyOf<typeof correct>> {
    const fields = Object.keys(body);
    const change = async (applicant: ApplicantDocument): Promise<void> => {
      const merged = Object.entries({ ...applicant.rulings.corrections, ...body });
      const corrections = Object.fromEntries(merged.filter(([, value]) => value !== null)) as Corrections;
      applicant.set({ rulings: { ...applicant.rulings, corrections } });
      // Details that a candidate typed are theirs. Those of an upload are only what was read.
      if (applicant.namedByResume && fields.some(isContactField))
        await this.uploads.identify(applicant, { insistOnAddress: Boolean(body.email) });
    };
    if (!fields.every(isContactField))
      return this.amend(
        params.id,
        { trigger: 'correction', by: await this.applicants.signatureOf(caller) },
        change,
      );

    await this.transactions.run(async () => {
      const applicant = await this.applicants.own(params.id);
      if (!applicant.resume && !applicant.namedByResume) throw new Refusal('NOT_SCORED');
      await change(applicant);
      const {
        _id: applicantId,
        jobId,
        version,
      } = await applicant.set({ version: applicant.version + 1 }).save();
      await this.outbox.add(events.applicantEdited, { applicantId, jobId }, version);
    });
    return { data: await this.applicants.whole(params.id) };
  }

  @Handles(overrule)
  async overrule({ params, body, caller }: RequestOf<typeof overrule>): Promise<ReplyOf<typeof overrule>> {
    const { id, requirementId } = params;
    const { verdict, reason } = body;
    const by = await this.applicants.signatureOf(caller);
    return this.amend(id, { trigger: 'overruling', by }, (applicant) => {
      found(
        applicant.evaluation?.requirements.find((judged) => judged.id === requirementId),
        'REQUIREMENT_NOT_FOUND',
      );
      const others = (applicant.rulings.overrulings ?? []).filter(
        (other) => other.requirementId !== requirementId,
      );
      const added = verdict ? [{ requirementId, verdict, reason, by, at: new Date().toISOString() }] : [];
      applicant.set({ rulings: { ...applicant.rulings, overrulings: [...others, ...added] } });
    });
  }

  @Handles(listEvaluations)
  async list({ params }: RequestOf<typeof listEvaluations>): Promise<ReplyOf<typeof listEvaluations>> {
    const { evaluation, evaluationBasis: basis } = await this.applicants.own(params.id);
    const all = [
      ...(evaluation && basis ? [{ evaluation, basis }] : []),
      ...(await this.earlier.of(params.id, EVALUATIONS_SHOWN - 1)),
    ];
    return {
      data: all.map((each) => ({ basis: each.basis, aiEvaluation: presentEvaluation(each.evaluation) })),
    };
  }

  @Handles(modelStatus)
  async modelStatus(): Promise<ReplyOf<typeof modelStatus>> {
    return { data: await this.model.status() };
  }

  private async amend(
    id: string,
    occasion: Occasion,
    change: (applicant: ApplicantDocument) => void | Promise<void>,
  ): Promise<ReplyOf<typeof correct>> {
    await this.transactions.run(async () => {
      const applicant = await this.applicants.own(id);
      if (!applicant.evaluation) throw new Refusal('NOT_SCORED');
      await change(applicant);
      await this.scores.settle(applicant, await this.scores.termsFor(applicant.jobId), occasion);
    });
    return { data: await this.applicants.whole(id) };
  }
}
