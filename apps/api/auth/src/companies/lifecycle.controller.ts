import { api, DEFAULT_PLAN, events, fullName, type ReplyOf, type RequestOf } from '@muster/contracts';
import { newId, Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Handles, Rpc } from '@muster/server/rpc';
import { asCompany, found, Refusal } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Accounts } from '../accounts/accounts';
import { SignUp } from '../accounts/sign-up';
import { NO_COMPANY, userCollection, type UserRecord } from '../accounts/user';
import { ApiKeys } from '../api-keys/api-keys';
import { Audit } from '../audit/audit';
import { Sessions } from '../sessions/sessions';
import { TEAM_TURN } from '../team/invitation';
import { Companies, withChanges } from './companies';
import { companiesCollection, type CompanyProfileRecord } from './company';
import { saveLent } from './lent-settings';
import { DEFAULT_POLICY } from './policy';

const { create, remove } = api.companies;

function newCompany(
  companyId: string,
  body: RequestOf<typeof create>['body'],
  creator: UserRecord,
): CompanyProfileRecord {
  const { name, domain, industry, size } = body;
  const defaults: CompanyProfileRecord = {
    _id: companyId,
    companyId,
    name,
    domain,
    industry,
    size,
    timeZone: 'UTC',
    locations: [],
    primaryContact: { email: creator.email, name: fullName(creator), title: creator.title },
    logoKey: null,
    brandColor: null,
    scoringPolicy: DEFAULT_POLICY,
    plan: DEFAULT_PLAN,
    createdAt: new Date(),
    version: 0,
  };
  return withChanges(defaults, body);
}

@Controller()
export class LifecycleController {
  constructor(
    @InjectModel(companiesCollection.name) private readonly records: Model<CompanyProfileRecord>,
    @InjectModel(userCollection.name) private readonly members: Model<UserRecord>,
    private readonly companies: Companies,
    private readonly accounts: Accounts,
    private readonly sessions: Sessions,
    private readonly apiKeys: ApiKeys,
    private readonly signUp: SignUp,
    private readonly audit: Audit,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly rpc: Rpc,
  ) {}

  @Handles(create)
  async create({
    body,
    caller: { userId, companyId: present },
    device,
  }: RequestOf<typeof create>): Promise<ReplyOf<typeof create>> {
    if (present) throw new Refusal('COMPANY_EXISTS');
    await this.signUp.requireOpen();
    const companyId = newId();
    const company = newCompany(companyId, body, await this.accounts.get(userId));

    return asCompany(companyId, async () => {
      // Other services own these. They go first: if the company then fails, nobody can reach them.
      await saveLent(this.rpc, body.settings);

      await this.transactions.run(async () => {
        const creator = await this.accounts.updateIf(
          { _id: userId, companyId: null },
          { companyId, role: 'admin', joinedAt: new Date() },
        );
        await this.audit.record('company.created', found(creator, 'COMPANY_EXISTS'), device);
        await this.records.create(company);
        await this.outbox.add(events.companyCreated, {}, company.version);
        await this.sessions.refreshAccess({ userId });
      });
      return { message: 'Company created successfully', data: await this.companies.whole() };
    });
  }

  /** Everyone loses access at once. Each service, this one included, then erases what it holds. */
  @Handles(remove)
  remove({ body, caller, device }: RequestOf<typeof remove>): Promise<ReplyOf<typeof remove>> {
    return this.transactions.run(async () => {
      await this.transactions.takeTurn(TEAM_TURN);
      const { name, version } = await this.companies.current();
      if (body.name !== undefined && body.name.normalize() !== name.normalize())
        throw new Refusal('NAME_MISMATCH');

      const memberIds = await this.members.distinct('_id');
      await this.sessions.refreshAccess({ userId: { $in: memberIds } });
      await this.sessions.endSingleSignOns(memberIds);
      await this.apiKeys.revoke({}, { caller, device });
      await this.members.updateMany({}, NO_COMPANY);
      await this.outbox.add(events.companyDeleted, {}, version + 1);
      return { message: 'The company is deleted, and its data is being erased' };
    });
  }
}
