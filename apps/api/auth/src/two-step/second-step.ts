import type { Device } from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { found, Refusal, unseal } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { Accounts } from '../accounts/accounts';
import type { UserRecord } from '../accounts/user';
import { Audit } from '../audit/audit';
import { Notices } from '../notices/notices';
import { FAILURES_BEFORE_LOCK, judge, type Verdict } from './codes';

/** Asks for a code from those who have two-step sign-in. The count of wrong ones is in MongoDB, so no outage resets it. */
@Injectable()
export class SecondStep {
  constructor(
    private readonly accounts: Accounts,
    private readonly notices: Notices,
    private readonly audit: Audit,
    private readonly transactions: Transactions,
  ) {}

  /** Call it after the first step, and outside any transaction, which a refusal would undo with the count. */
  async confirm({ _id, twoStep }: UserRecord, code: string | undefined, device: Device): Promise<void> {
    if (!twoStep) return;
    const given = found(code || undefined, 'TWO_STEP_CODE_REQUIRED');
    // Attempts that arrive together conflict and are run again, so each sees what the one before has spent.
    const { outcome } = await this.transactions.run(() => this.attempt(_id, given, device));
    if (outcome === 'wrong') throw new Refusal('TWO_STEP_CODE_WRONG');
    if (outcome === 'locked') throw new Refusal('TWO_STEP_LOCKED');
  }

  private async attempt(userId: string, code: string, device: Device): Promise<Verdict> {
    const user = await this.accounts.get(userId);
    const state = found(user.twoStep, 'TWO_STEP_CODE_WRONG');
    const verdict = judge(state, code, () => unseal(state.sealedSecret, userId), new Date());
    const { outcome, next } = verdict;
    if (outcome !== 'locked') await this.accounts.update(userId, { twoStep: next });

    if (outcome === 'recovery') {
      await this.audit.record('account.recovery-code-used', user, device);
      await this.notices.send('recovery-code-used', user);
    } else if (outcome === 'wrong') {
      await this.audit.record('session.code-refused', user, device);
      if (next.failures === FAILURES_BEFORE_LOCK) await this.notices.send('codes-guessed', user);
    }
    return verdict;
  }
}
