import { isDeepStrictEqual } from 'node:util';
import { api, calls, events, type InputOf, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Answers, Handles } from '@muster/server/rpc';
import { merge, Refusal } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Accounts } from '../accounts/accounts';
import { presentUser, userCollection, type UserRecord } from '../accounts/user';
import { Companies } from '../companies/companies';
import { presentPreferences, reconcileTheme } from './preferences';

const { getPreferences, updatePreferences } = api.accounts;
const { listSubscribers } = calls.auth;

@Controller()
export class PreferencesController {
  constructor(
    @InjectModel(userCollection.name) private readonly members: Model<UserRecord>,
    private readonly accounts: Accounts,
    private readonly companies: Companies,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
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
      if (caller.companyId && (own.email ?? own.preferences?.timezone))
        await this.outbox.add(events.mailTimesChosen, { recipientId: user._id }, 0);
      return { message: 'Settings saved successfully', ...(await this.get(request)) };
    });
  }

  @Answers(listSubscribers)
  async subscribers({ userId }: InputOf<typeof listSubscribers>): Promise<ReplyOf<typeof listSubscribers>> {
    const [members, company] = await Promise.all([
      this.members.find(userId ? { _id: userId } : {}).lean(),
      this.companies.current(),
    ]);
    return members.flatMap(({ role, ...member }) =>
      role
        ? [
            {
              ...presentUser({ ...member, role }),
              role,
              choices: presentPreferences(member.preferences, company),
            },
          ]
        : [],
    );
  }
}
