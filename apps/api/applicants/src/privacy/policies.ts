import {
  DEFAULT_RETENTION,
  events,
  type LegalHold,
  type RetentionTerms,
  type Signature,
} from '@muster/contracts';
import { companyCollection, Nested, Transactions, type CompanyRecord } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { currentCompanyId } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { addMonths } from './months';

export interface Policy extends RetentionTerms {
  /** Without it, nothing is erased by age. */
  confirmed?: { by: Signature; at: string };
  /** Over the whole company. */
  hold?: LegalHold;
  /** When the last round ended. */
  appliedAt?: Date;
}

/** Its id is the company's. */
export interface PolicyRecord extends CompanyRecord, Policy {
  /** When the next batch of a round is due. Absent while nothing may be erased. */
  dueAt?: Date;
  /** How far the round has come among the candidates. `end` is past them all. */
  cursor?: string;
}

export const policyCollection = companyCollection<PolicyRecord>('privacy_policies', {
  fields: {
    applicationMonths: Number,
    communicationMonths: Number,
    analyticsMonths: Number,
    keepsHired: Boolean,
    asksToRenew: Boolean,
    confirmed: Nested,
    hold: Nested,
    appliedAt: Date,
    dueAt: Date,
    cursor: String,
  },
  indexes: [[{ companyId: 1 }], [{ dueAt: 1 }, { sparse: true }]],
});

const DEFAULTS: RetentionTerms = { ...DEFAULT_RETENTION, keepsHired: true, asksToRenew: true };

/** Taken by whatever erases, and by whatever forbids it, so that a hold is never overtaken. */
export const PRIVACY_TURN = 'privacy';

@Injectable()
export class Policies {
  constructor(
    @InjectModel(policyCollection.name) private readonly records: Model<PolicyRecord>,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
  ) {}

  async current(): Promise<Policy> {
    return { ...DEFAULTS, ...(await this.records.findOne().lean()) };
  }

  /** Someone of whom nothing has happened since `before` is past the period. */
  async cutoff(): Promise<{ before: Date; isApplied: boolean }> {
    const { applicationMonths, confirmed } = await this.current();
    return { before: addMonths(new Date(), -applicationMonths), isApplied: confirmed !== undefined };
  }

  /** A round begins afresh, if anything may now be erased. */
  change(changes: Partial<Policy>): Promise<Policy> {
    return this.transactions.run(async () => {
      await this.transactions.takeTurn(PRIVACY_TURN);
      const policy = { ...(await this.current()), ...changes };
      const dueAt = policy.confirmed && !policy.hold ? new Date() : undefined;
      await this.records.replaceOne(
        { _id: currentCompanyId() },
        { ...policy, companyId: currentCompanyId(), dueAt, cursor: undefined },
        { upsert: true },
      );
      await this.outbox.add(events.privacyChanged, {}, 0);
      return policy;
    });
  }
}
