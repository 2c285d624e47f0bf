import { api, calls, type Company, type ReplyOf, type RequestOf } from '@muster/contracts';
import { acrossCompanies, newId, Transactions } from '@muster/server/database';
import { Answers, Handles, Rpc } from '@muster/server/rpc';
import { asCompany, found, ifDown, Refusal } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { userCollection, type UserRecord } from '../accounts/user';
import { Sessions } from '../sessions/sessions';
import { companiesCollection, presentCompany, type CompanyProfileRecord } from './company';

const { createCompany, getCompany } = api.auth;
const { currentCompany } = calls.auth;

@Controller()
export class CompaniesController {
  constructor(
    @InjectModel(companiesCollection.name) private readonly companies: Model<CompanyProfileRecord>,
    @InjectModel(userCollection.name) private readonly users: Model<UserRecord>,
    private readonly transactions: Transactions,
    private readonly sessions: Sessions,
    private readonly rpc: Rpc,
  ) {}

  @Handles(createCompany)
  async create({ body, caller }: RequestOf<typeof createCompany>): Promise<ReplyOf<typeof createCompany>> {
    if (caller.companyId) throw new Refusal('COMPANY_EXISTS');
    const { settings, subscription, primaryContact, ...profile } = body;
    const { schedulingPreferences, ...scoringPolicy } = settings;
    const companyId = newId();

    return asCompany(companyId, async () => {
      // Interviews owns these. They go first: if the company then fails, nobody can reach them.
      if (schedulingPreferences) await this.rpc.ask(calls.interviews.savePreferences, schedulingPreferences);

      await this.transactions.run(async () => {
        const joined = await acrossCompanies(() =>
          this.users
            .findOneAndUpdate({ _id: caller.userId, companyId: null }, { companyId, role: 'admin' })
            .lean(),
        );
        const creator = found(joined, 'COMPANY_EXISTS');
        const createdAt = new Date();
        await this.companies.create({
          _id: companyId,
          ...profile,
          scoringPolicy,
          subscription: { plan: subscription.name, startedAt: createdAt },
          primaryContact: {
            email: primaryContact?.email || creator.email,
            name: primaryContact?.name || `${creator.firstName} ${creator.lastName}`,
            title: primaryContact?.title || creator.title,
          },
          createdAt,
        });
      });

      await this.sessions.refreshAccessOf(caller.userId);
      return { message: 'Company created successfully', ...(await this.get()) };
    });
  }

  @Handles(getCompany)
  async get(): Promise<ReplyOf<typeof getCompany>> {
    const [company, scheduling] = await Promise.all([
      this.load(),
      this.rpc.ask(calls.interviews.getPreferences, {}).catch(ifDown(() => undefined)),
    ]);
    return { data: presentCompany(company, scheduling) };
  }

  @Answers(currentCompany)
  async current(): Promise<Company> {
    return presentCompany(await this.load());
  }

  private async load(): Promise<CompanyProfileRecord> {
    return found(await this.companies.findOne().lean(), 'COMPANY_NOT_FOUND');
  }
}
