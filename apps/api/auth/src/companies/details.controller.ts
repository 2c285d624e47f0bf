import { api, calls, type Company, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Answers, Handles, Rpc } from '@muster/server/rpc';
import { FileStore } from '@muster/server/storage';
import { Controller } from '@nestjs/common';
import { Companies } from './companies';
import { presentCompany } from './company';

const { list, get, update, getSettings, updateSettings, setLogo, removeLogo, getUsage } = api.companies;

type Changed = ReplyOf<typeof update>;

const SAVED = 'Settings saved successfully';

@Controller()
export class DetailsController {
  constructor(
    private readonly companies: Companies,
    private readonly files: FileStore,
    private readonly rpc: Rpc,
  ) {}

  @Handles(list)
  async list({ caller }: RequestOf<typeof list>): Promise<ReplyOf<typeof list>> {
    const data = caller.companyId ? [await this.companies.whole()] : [];
    return { data, page: { total: data.length, totalIsExact: true, nextCursor: null } };
  }

  @Handles(get)
  async get(): Promise<ReplyOf<typeof get>> {
    return { data: await this.companies.whole() };
  }

  @Handles(update)
  async update(request: RequestOf<typeof update>): Promise<Changed> {
    await this.companies.change(request.body, request);
    return { message: SAVED, data: await this.companies.whole() };
  }

  @Handles(getSettings)
  async getSettings(): Promise<ReplyOf<typeof getSettings>> {
    return { data: (await this.companies.whole()).settings };
  }

  @Handles(updateSettings)
  async updateSettings(request: RequestOf<typeof updateSettings>): Promise<ReplyOf<typeof updateSettings>> {
    await this.companies.change({ settings: request.body }, request);
    return { message: SAVED, ...(await this.getSettings()) };
  }

  @Handles(setLogo)
  setLogo(request: RequestOf<typeof setLogo>): Promise<Changed> {
    return this.replaceLogo(request.file.key, request);
  }

  @Handles(removeLogo)
  removeLogo(request: RequestOf<typeof removeLogo>): Promise<Changed> {
    return this.replaceLogo(null, request);
  }

  @Handles(getUsage)
  async getUsage(): Promise<ReplyOf<typeof getUsage>> {
    const [{ subscription }, jobs, applicants] = await Promise.all([
      this.current(),
      this.rpc.ask(calls.jobs.countActive, {}),
      this.rpc.ask(calls.applicants.countApplicants, {}),
    ]);
    return {
      data: {
        activeJobs: { used: jobs, limit: subscription.maxJobs },
        applicants: { used: applicants, limit: subscription.maxApplicants },
      },
    };
  }

  @Answers(calls.auth.currentCompany)
  async current(): Promise<Company> {
    return presentCompany(await this.companies.current());
  }

  @Answers(calls.auth.soleCompany)
  sole(): Promise<string | null> {
    return this.companies.soleId();
  }

  private async replaceLogo(logoKey: string | null, request: RequestOf<typeof removeLogo>): Promise<Changed> {
    const before = await this.companies.change({ logoKey }, request);
    if (before.logoKey) await this.files.discard(before.logoKey);
    return { message: SAVED, data: await this.companies.whole() };
  }
}
