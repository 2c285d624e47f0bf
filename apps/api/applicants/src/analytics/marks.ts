import { companyCollection, type CompanyRecord } from '@muster/server/database';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';

/** Says that an applicant has to be counted again. Each change adds its own, so writers never wait for each other. */
export interface MarkRecord extends CompanyRecord {
  applicantId: string;
}

export const markCollection = companyCollection<MarkRecord>('analytics_marks', {
  fields: { applicantId: String },
  indexes: [[{ companyId: 1, _id: 1 }]],
});

@Injectable()
export class Marks {
  constructor(@InjectModel(markCollection.name) private readonly marks: Model<MarkRecord>) {}

  /** Saving an applicant does this by itself. Call it in the transaction of any other change that figures follow. */
  async add(applicantIds: string[]): Promise<void> {
    await this.marks.insertMany(applicantIds.map((applicantId) => ({ applicantId })));
  }
}
