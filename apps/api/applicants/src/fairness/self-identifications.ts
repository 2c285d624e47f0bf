import type { SelfIdentification } from '@muster/contracts';
import { companyCollection, type CompanyRecord } from '@muster/server/database';
import { currentCompanyId } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';

/** Its id is the applicant's. Everyone who was asked has one, even without an answer. */
export interface SelfIdentificationRecord extends CompanyRecord, SelfIdentification {
  isWithdrawn?: boolean;
}

export const selfIdentificationCollection = companyCollection<SelfIdentificationRecord>(
  'self_identifications',
  {
    fields: { sex: String, ethnicity: String, isWithdrawn: Boolean },
    applicantField: '_id',
    indexes: [[{ companyId: 1 }]],
  },
);

/** Its id is the company's. */
interface SettingsRecord extends CompanyRecord {
  asksSelfIdentification: boolean;
}

export const fairnessSettingsCollection = companyCollection<SettingsRecord>('fairness_settings', {
  fields: { asksSelfIdentification: Boolean },
  indexes: [[{ companyId: 1 }]],
});

/** What applicants say of themselves. Outside this folder the answers are read only for the copy that its own candidate gets. */
@Injectable()
export class SelfIdentifications {
  constructor(
    @InjectModel(selfIdentificationCollection.name) private readonly records: Model<SelfIdentificationRecord>,
    @InjectModel(fairnessSettingsCollection.name) private readonly settings: Model<SettingsRecord>,
  ) {}

  async areAsked(): Promise<boolean> {
    return (await this.settings.exists({ asksSelfIdentification: true })) !== null;
  }

  async switchTo(asksSelfIdentification: boolean): Promise<void> {
    await this.settings.updateOne({ _id: currentCompanyId() }, { asksSelfIdentification }, { upsert: true });
  }

  /** Anyone can type an address, so the first answers stand. Call it in the transaction that saves the applicant. */
  async keep(applicantId: string, { sex, ethnicity }: SelfIdentification): Promise<void> {
    if ((await this.areAsked()) && !(await this.records.exists({ _id: applicantId })))
      await this.records.create({ _id: applicantId, sex, ethnicity });
  }

  /** It is so for all who were asked, so that whoever has the candidate's link cannot tell whether they answered. */
  async canWithdraw(applicantId: string): Promise<boolean> {
    return (await this.records.exists({ _id: applicantId, isWithdrawn: { $ne: true } })) !== null;
  }

  /** The record stays, so that a further submission brings no answers back. */
  async withdraw(applicantId: string): Promise<void> {
    await this.records.updateOne(
      { _id: applicantId },
      { isWithdrawn: true, $unset: { sex: 1, ethnicity: 1 } },
    );
  }

  async of(applicantIds: string[]): Promise<Map<string, SelfIdentification>> {
    const records = await this.records
      .find({ _id: { $in: applicantIds } })
      .hint({ _id: 1 })
      .lean();
    return new Map(records.map(({ _id, sex, ethnicity }) => [_id, { sex, ethnicity }]));
  }
}
