import { isDeepStrictEqual } from 'node:util';
import { calls, events, STANDARD_PIPELINE, type Company } from '@muster/contracts';
import { acrossCompanies, ifDuplicate, Transactions } from '@muster/server/database';
import { On, Outbox } from '@muster/server/events';
import { Rpc } from '@muster/server/rpc';
import { currentCompanyId, found } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { closesAtOf } from '../jobs/closing-date';
import { jobCollection, type JobRecord } from '../jobs/job';
import { employerCollection, RESERVED_SLUGS, slugOf, type EmployerRecord } from './employer';

const copyOf = ({ name, domain, branding, timeZone, primaryContact }: Company): Partial<EmployerRecord> => ({
  name,
  domain,
  branding,
  timeZone,
  contact: { name: primaryContact.name, email: primaryContact.email },
});

@Injectable()
export class Employers {
  constructor(
    @InjectModel(employerCollection.name) private readonly employers: Model<EmployerRecord>,
    @InjectModel(jobCollection.name) private readonly jobs: Model<JobRecord>,
    private readonly rpc: Rpc,
    private readonly outbox: Outbox,
    private readonly transactions: Transactions,
  ) {}

  /** Made on first use. Call it outside a transaction, which losing the race for a slug would abort. */
  async current(): Promise<EmployerRecord> {
    const known = await this.employers.findById(currentCompanyId()).lean();
    if (known) return known;
    const company = await this.rpc.ask(calls.auth.currentCompany, {});
    return this.create(company).catch(
      ifDuplicate(async () => (await this.employers.findById(company._id).lean()) ?? this.create(company)),
    );
  }

  async of({ companyId }: JobRecord): Promise<EmployerRecord> {
    return found(await acrossCompanies(() => this.employers.findById(companyId).lean()), 'JOB_NOT_FOUND');
  }

  async isTaken(slug: string): Promise<boolean> {
    const others = { slugs: slug, _id: { $ne: currentCompanyId() } };
    return (
      RESERVED_SLUGS.includes(slug) || (await acrossCompanies(() => this.employers.exists(others))) !== null
    );
  }

  @On(events.companySaved, 'copy-company')
  async follow(): Promise<void> {
    await this.refresh();
  }

  /** Says whether the copy changed. It reads the present state, so the order of events does not matter. */
  async refresh(): Promise<boolean> {
    await this.transactions.takeTurn('employer');
    const company = await this.rpc.ask(calls.auth.currentCompany, {});
    const before = await this.employers.findByIdAndUpdate(company._id, copyOf(company)).lean();
    if (!before) {
      await this.create(company);
      return true;
    }
    if (before.timeZone !== company.timeZone) await this.moveClosingTimes(company.timeZone);
    const hasChanged = !isDeepStrictEqual(before, { ...before, ...copyOf(company) });
    if (hasChanged) await this.outbox.add(events.employerSaved, {}, company.version);
    return hasChanged;
  }

  private async create(company: Company): Promise<EmployerRecord> {
    const plain = slugOf(company.name);
    const slug =
      plain && !(await this.isTaken(plain)) ? plain : `${plain || 'jobs'}-${company._id.slice(-8)}`;
    const start = { _id: company._id, slug, slugs: [slug], defaultPipeline: STANDARD_PIPELINE };
    return (await this.employers.create({ ...start, ...copyOf(company) })).toObject();
  }

  private async moveClosingTimes(timeZone: string): Promise<void> {
    const pending = { status: { $ne: 'closed' }, closesAt: { $gt: new Date() } } as const;
    for (const closingDate of await this.jobs.distinct('closingDate', pending))
      await this.jobs.updateMany(
        { ...pending, closingDate },
        { closesAt: closesAtOf(closingDate, timeZone) },
      );
  }
}
