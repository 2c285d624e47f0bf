import { Transactions } from '@muster/server/database';
import { Injectable } from '@nestjs/common';
import { Counting, COUNTING_TURN } from '../analytics/counting';
import { SelfIdentifications } from './self-identifications';
import { Standings } from './standings';

/** A candidate takes their self-identification back. It leaves no entry in the timeline, which the team reads. */
@Injectable()
export class IdentityWithdrawals {
  constructor(
    private readonly identifications: SelfIdentifications,
    private readonly counting: Counting,
    private readonly standings: Standings,
    private readonly transactions: Transactions,
  ) {}

  /** Call it in a transaction. */
  async withdraw(applicantId: string): Promise<void> {
    await this.transactions.takeTurn(COUNTING_TURN);
    await this.identifications.withdraw(applicantId);
    await this.counting.count([applicantId]);
    await this.standings.anonymiseFormer(applicantId);
  }
}
