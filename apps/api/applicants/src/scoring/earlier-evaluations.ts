import type { Assessment } from '@muster/matching';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import type { ApplicantRecord } from '../applicant/applicant';
import type { Basis } from './basis';

export interface EvaluationRecord extends CompanyRecord {
  applicantId: string;
  evaluation: Assessment;
  basis: Basis;
}

export const evaluationCollection = companyCollection<EvaluationRecord>('earlier_evaluations', {
  fields: { applicantId: String, evaluation: Nested, basis: Nested },
  indexes: [[{ companyId: 1, applicantId: 1, 'basis.at': 1 }]],
});

/** No evaluation is overwritten: a decision may have rested on it. */
@Injectable()
export class EarlierEvaluations {
  constructor(@InjectModel(evaluationCollection.name) private readonly records: Model<EvaluationRecord>) {}

  /** Call it in the transaction that replaces the applicant's evaluation. */
  async keep({ _id: applicantId, evaluation, evaluationBasis: basis }: ApplicantRecord): Promise<void> {
    if (evaluation && basis) await this.records.create({ applicantId, evaluation, basis });
  }

  of(applicantId: string, limit: number): Promise<EvaluationRecord[]> {
    return this.records
      .find({ applicantId })
      .sort({ 'basis.at': -1 })
      .limit(limit)
      .lean<EvaluationRecord[]>();
  }
}
