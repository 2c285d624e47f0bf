import { isDeepStrictEqual } from 'node:util';
import { api, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Handles } from '@muster/server/rpc';
import { merge, Refusal } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { Accounts } from '../accounts/accounts';
import { Companies } from '../companies/companies';
import { presentPreferences, reconcileTheme } from './preferences';

const { getPreferences, updatePreferences } = api.accounts;

@Controller()
export class PreferencesController {
  constructor(
    private readonly accounts: Accounts,
    private readonly companies: Companies,
    private readonly transactions: Transactions,
  ) {}

  @Handles(getPreferences)
  async get({ caller }: RequestOf<typeof getPreferences>): Promise<ReplyOf<typeof getPreferences>> {
    const user = await this.accounts.get(caller.userId);
    return { data: presentPreferences(user.preferences, await this.companies.currentIfAny()) };
  }

  @Handles(updatePreferences)
  update(request: RequestOf<typeof updatePreferences>): Promise<ReplyOf<typeof updatePreferences>> {
    const {
      body: { aiMatching, ...own },
      caller,
    } = request;
    return this.transactions.run(async () => {
      const user = await this.accounts.get(caller.userId);
      const present = presentPreferences(user.preferences, await this.companies.currentIfAny());

      // Anyone may send the policy back as it is, with the rest of their preferences.
      const policy = merge(present.aiMatching, aiMatching);
      if (!isDeepStrictEqual(policy, present.aiMatching)) {
        if (caller.role !== 'admin') throw new Refusal(caller.companyId ? 'FORBIDDEN' : 'COMPANY_REQUIRED');
        const { autoApproveThreshold, ...rest } = policy;
        await this.companies.change(
          { settings: { automatchThreshold: autoApproveThreshold, ...rest } },
          request,
        );
      }

      const preferences = merge(user.preferences, {
        ...own,
        theme: reconcileTheme(present.theme, own.theme),
      });
      await this.accounts.update(user._id, { preferences });
      return { message: 'Settings saved successfully', ...(await this.get(request)) };
    });
  }
}
