import { api, events, calls, type InputOf, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Answers, Handles } from '@muster/server/rpc';
import { found, Refusal } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Applicants } from '../applicant/applicants';
import { JobCopies } from '../jobs/job-copies';
import { Activity } from '../timeline/activity';
import { inWordsAsked, openToInterviewer, summaryOf } from './rules';
import {
  formCollection,
  presentScorecard,
  scorecardCollection,
  type FormRecord,
  type ScorecardRecord,
} from './scorecard';

const { listScorecards, saveScorecard } = api.scorecards;
const { scorecardAuthors } = calls.applicants;

@Controller()
export class ScorecardsController {
  constructor(
    @InjectModel(scorecardCollection.name) private readonly cards: Model<ScorecardRecord>,
    @InjectModel(formCollection.name) private readonly forms: Model<FormRecord>,
    private readonly applicants: Applicants,
    private readonly jobs: JobCopies,
    private readonly activity: Activity,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  @Answers(scorecardAuthors)
  async authors({ applicantId, since }: InputOf<typeof scorecardAuthors>): Promise<string[]> {
    return (
      await this.cards.distinct('by.userId', { applicantId, submittedAt: { $gte: new Date(since) } })
    ).map(String);
  }

  @Handles(listScorecards)
  async list({ params, caller }: RequestOf<typeof listScorecards>): Promise<ReplyOf<typeof listScorecards>> {
    const { _id: applicantId, jobId } = await this.applicants.row(params.id);
    const [forms, records] = await Promise.all([
      this.forms.find({ jobId }).lean(),
      this.cards.find({ applicantId }).sort({ savedAt: -1 }).lean(),
    ]);
    const cards = records.map(presentScorecard);
    const mine = cards.filter(({ by }) => by.userId === caller.userId);
    const submitted = cards.filter(({ by, submittedAt }) => by.userId !== caller.userId && submittedAt);
    const others =
      caller.role === 'interviewer'
        ? openToInterviewer(submitted, mine, await this.jobs.of({ jobId }))
        : submitted;
    const withheld = submitted.length - others.length;
    return { data: { forms, mine, others, withheld, summary: summaryOf([...mine, ...others]) } };
  }

  @Handles(saveScorecard)
  async save({
    params,
    body,
    caller,
  }: RequestOf<typeof saveScorecard>): Promise<ReplyOf<typeof saveScorecard>> {
    const applicant = await this.applicants.row(params.id);
    const { _id: applicantId, jobId } = applicant;
    const { stageId } = params;
    const [by, { pipeline }, form] = await Promise.all([
      this.applicants.signatureOf(caller),
      this.jobs.of(applicant),
      this.forms.findOne({ jobId, stageId }).lean(),
    ]);

    return this.transactions.run(async () => {
      const draft = await this.cards.findOne({ applicantId, 'by.userId': by.userId, 'stage.id': stageId });
      if (draft?.submittedAt) throw new Refusal('SCORECARD_SUBMITTED');
      // A draft outlives its stage, and can still be submitted.
      const { id, name } = found(
        pipeline.find((stage) => stage.id === stageId) ?? draft?.stage,
        'STAGE_NOT_FOUND',
      );
      const ratings = inWordsAsked('ratings', body.ratings, form?.attributes, draft?.ratings);
      const answers = inWordsAsked('answers', body.answers, form?.questions, draft?.answers);
      const now = new Date();
      const card = await (draft ?? new this.cards({ applicantId, jobId }))
        .set({
          stage: { id, name },
          by,
          ratings: ratings.map(([item, rating]) => ({ ...item, rating })),
          answers: answers.filter(([, answer]) => answer).map(([item, answer]) => ({ ...item, answer })),
          recommendation: body.recommendation,
          comment: body.comment,
          savedAt: now,
          submittedAt: body.submit ? now : null,
        })
        .save();
      if (body.submit) {
        await this.activity.record(applicant, 'scorecard-submitted', by, name);
        await this.outbox.add(
          events.scorecardSubmitted,
          { applicantId, jobId, recipientId: by.userId, at: now.toISOString() },
          0,
        );
      }
      return { data: presentScorecard(card.toObject()) };
    });
  }
}
