import { api, type EvaluationBasis, type ReplyOf } from '@muster/contracts';
import { checkAnswer, questionOf, withoutDetails, type ModelRuling } from '@muster/matching/model';
import { configuredModel } from '@muster/server/ai';
import { companyCollection, type CompanyRecord } from '@muster/server/database';
import { log, settings } from '@muster/server/runtime';
import { DAY_MS, utcDayAt } from '@muster/time';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import type { ApplicantRecord } from '../applicant/applicant';
import { ScreenerPool } from '../screening/screener-pool';
import type { Terms } from './basis';

type Status = ReplyOf<typeof api.scoring.modelStatus>['data'];
type Usage = Status['today'];

interface UsageRecord extends CompanyRecord, Partial<Usage> {
  /** In UTC. */
  day: string;
}

export const modelUsageCollection = companyCollection<UsageRecord>('model_usage', {
  fields: { day: String, calls: Number, failures: Number, inputTokens: Number, outputTokens: Number },
  indexes: [[{ companyId: 1, day: 1 }, { unique: true }]],
});

/** With neither, no model was to be asked. */
export interface ModelOutcome extends Pick<EvaluationBasis, 'fallback'> {
  ruling?: ModelRuling;
}

const MAX_OUTPUT_TOKENS = 8192;

function totalOf(days: UsageRecord[]): Usage {
  const sum = (field: keyof Usage): number => days.reduce((total, day) => total + (day[field] ?? 0), 0);
  return {
    calls: sum('calls'),
    failures: sum('failures'),
    inputTokens: sum('inputTokens'),
    outputTokens: sum('outputTokens'),
  };
}

/** The only place from which a resume goes to a model. */
@Injectable()
export class ModelJudge {
  private readonly model = configuredModel();

  constructor(
    @InjectModel(modelUsageCollection.name) private readonly usage: Model<UsageRecord>,
    private readonly screeners: ScreenerPool,
  ) {}

  /** Undefined unless the operator has set a model and the company's admin has turned it on. */
  nameFor({ policy }: Terms): string | undefined {
    return policy.enableModelScoring ? this.model?.name : undefined;
  }

  /** It may take long, so call it outside a transaction. */
  async judge(
    { resume, personalInfo }: Pick<ApplicantRecord, 'resume' | 'personalInfo'>,
    terms: Terms,
    withinSeconds?: number,
  ): Promise<ModelOutcome> {
    if (!resume || !this.model || !this.nameFor(terms)) return {};
    const whole = await this.screeners.brief(resume, terms.job);
    if ('error' in whole) return {};
    const brief = withoutDetails(whole, personalInfo, resume.personalInfo);
    const day = utcDayAt(Date.now());
    if (!(await this.reserveCall(day))) return { fallback: 'capped' };

    const result = await this.model.ask({
      ...questionOf(brief),
      maxOutputTokens: MAX_OUTPUT_TOKENS,
      withinSeconds,
    });
    const ruling = result.ok ? checkAnswer(result.value, brief, this.model.name) : undefined;
    const { inputTokens, outputTokens } = result.usage;
    await this.usage.updateOne({ day }, { $inc: { inputTokens, outputTokens, failures: Number(!ruling) } });
    if (ruling) return { ruling };

    const fallback = result.ok ? 'invalid-output' : result.cause;
    log.warn(
      { cause: fallback, status: result.ok ? undefined : result.status },
      'The built-in method stands in for the model',
    );
    return { fallback };
  }

  async status(): Promise<Status> {
    const { AI_PROVIDER: provider, AI_DAILY_CALLS: dailyCalls } = settings();
    const days = await this.usage.find({ day: { $gt: utcDayAt(Date.now() - 30 * DAY_MS) } }).lean();
    return {
      model: provider && this.model ? { provider, name: this.model.name } : null,
      dailyCalls,
      today: totalOf(days.filter(({ day }) => day === utcDayAt(Date.now()))),
      last30Days: totalOf(days),
    };
  }

  /** Counted before it is made, so that replicas together cannot pass the cap. */
  private async reserveCall(day: string): Promise<boolean> {
    await this.usage.updateOne({ day }, { $inc: { calls: 0 } }, { upsert: true });
    const underCap = { day, calls: { $lt: settings().AI_DAILY_CALLS } };
    return (await this.usage.updateOne(underCap, { $inc: { calls: 1 } })).modifiedCount > 0;
  }
}
