import { calls, type IdRange, type InputOf, type ReplyOf } from '@muster/contracts';
import { acrossCompanies, idsIn, Transactions } from '@muster/server/database';
import { Answers } from '@muster/server/rpc';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Accounts } from '../accounts/accounts';
import { hashPassword } from '../accounts/passwords';
import { Audit } from '../audit/audit';
import { companiesCollection, type CompanyProfileRecord } from '../companies/company';
import { Notices } from '../notices/notices';
import { PasswordChecks } from '../sessions/password-checks';
import { Sessions } from '../sessions/sessions';
import { NO_TWO_STEP } from '../two-step/codes';

const { companyIds, setPassword } = calls.auth;

/** What the `muster` command asks. */
@Controller()
export class OperatorController {
  constructor(
    @InjectModel(companiesCollection.name) private readonly companies: Model<CompanyProfileRecord>,
    private readonly accounts: Accounts,
    private readonly passwordChecks: PasswordChecks,
    private readonly sessions: Sessions,
    private readonly notices: Notices,
    private readonly audit: Audit,
    private readonly transactions: Transactions,
  ) {}

  @Answers(companyIds)
  listCompanies(range: IdRange): Promise<string[]> {
    return acrossCompanies(() => idsIn(this.companies, '_id')(range));
  }

  @Answers(setPassword)
  async setPassword({
    email,
    password,
    removesTwoStep,
  }: InputOf<typeof setPassword>): Promise<ReplyOf<typeof setPassword>> {
    const known = await this.accounts.find({ email });
    if (!known) return null;
    const passwordHash = await hashPassword(password);
    const sessionsEnded = await this.transactions.run(async () => {
      const user = await this.accounts.update(known._id, { passwordHash });
      await this.notices.endLinks(user._id, ['reset-password']);
      await this.notices.send('password-changed', user);
      await this.audit.record('account.password-set-by-operator', user, { address: '' });
      if (removesTwoStep && user.twoStep) {
        await this.accounts.update(user._id, NO_TWO_STEP);
        await this.notices.send('two-step-reset', user);
        await this.audit.record('account.two-step-removed-by-operator', user, { address: '' });
      }
      return this.sessions.end({ userId: user._id });
    });
    return {
      sessionsEnded,
      isLockoutLifted: await this.passwordChecks.forgiveEverywhere(email),
      hadTwoStep: Boolean(known.twoStep),
    };
  }
}
