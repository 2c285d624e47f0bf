import {
  api,
  calls,
  RETENTION_PERIODS,
  type ReplyOf,
  type RequestOf,
  type RetentionPolicy,
  type RetentionPreview,
  type RetentionTerms,
} from '@muster/contracts';
import { Handles, Rpc } from '@muster/server/rpc';
import { asCompany } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { Counting } from '../analytics/counting';
import { JobCopies } from '../jobs/job-copies';
import { Acts } from './acts';
import { Fates, type Judged } from './fates';
import { addMonths } from './months';
import { presentApplication } from './people';
import { Policies, type Policy } from './policies';

const { getPolicy, savePolicy, previewPolicy, getRetention, holdCompany, releaseCompany } = api.privacy;

const PREVIEW = { pages: 10, pageSize: 500, shown: 20 };

const present = ({ confirmed, hold, appliedAt, ...terms }: Policy): { data: RetentionPolicy } => ({
  data: {
    ...terms,
    confirmed: confirmed ?? null,
    hold: hold ?? null,
    appliedAt: appliedAt?.toISOString() ?? null,
  },
});

@Controller()
export class PolicyController {
  constructor(
    private readonly policies: Policies,
    private readonly fates: Fates,
    private readonly counting: Counting,
    private readonly jobs: JobCopies,
    private readonly acts: Acts,
    private readonly rpc: Rpc,
  ) {}

  @Handles(getPolicy)
  async getPolicy(): Promise<ReplyOf<typeof getPolicy>> {
    return present(await this.policies.current());
  }

  @Handles(getRetention)
  async getRetention({ params }: RequestOf<typeof getRetention>): Promise<ReplyOf<typeof getRetention>> {
    const { company } = await this.jobs.open(params.id);
    const policy = await asCompany(company, () => this.policies.current());
    return { data: { ...policy, isApplied: policy.confirmed !== undefined } };
  }

  @Handles(savePolicy)
  async savePolicy(request: RequestOf<typeof savePolicy>): Promise<ReplyOf<typeof savePolicy>> {
    const { confirm, ...changes } = request.body;
    const policy = { ...(await this.policies.current()), ...changes };
    if (!confirm) {
      if (policy.confirmed) await this.acts.record('privacy.policy-stopped', request);
      return present(await this.policies.change({ ...changes, confirmed: undefined }));
    }
    const periods = RETENTION_PERIODS.map((period) => policy[period]).join(' / ');
    const by = await this.acts.record('privacy.policy-confirmed', request, periods);
    return present(
      await this.policies.change({ ...changes, confirmed: { by, at: new Date().toISOString() } }),
    );
  }

  @Handles(previewPolicy)
  async previewPolicy({ query }: RequestOf<typeof previewPolicy>): Promise<ReplyOf<typeof previewPolicy>> {
    const terms = { ...(await this.policies.current()), ...query };
    const [people, messages, totals] = await Promise.all([
      this.previewPeople(terms),
      this.fates.oldMail(terms).then((old) => this.rpc.ask(calls.notifications.countOldMail, old)),
      this.counting.countExpired(addMonths(new Date(), -terms.analyticsMonths)),
    ]);
    return { data: { ...people, messages, totals } };
  }

  @Handles(holdCompany)
  async holdCompany(request: RequestOf<typeof holdCompany>): Promise<ReplyOf<typeof holdCompany>> {
    const by = await this.acts.record('privacy.company-held', request);
    return present(
      await this.policies.change({ hold: { ...request.body, by, at: new Date().toISOString() } }),
    );
  }

  @Handles(releaseCompany)
  async releaseCompany(request: RequestOf<typeof releaseCompany>): Promise<ReplyOf<typeof releaseCompany>> {
    if (!(await this.policies.current()).hold) return this.getPolicy();
    await this.acts.record('privacy.company-released', request);
    return present(await this.policies.change({ hold: undefined }));
  }

  private async previewPeople(terms: RetentionTerms): Promise<Omit<RetentionPreview, 'messages' | 'totals'>> {
    const all: Judged[] = [];
    let cursor: string | null | undefined;
    for (let page = 0; page < PREVIEW.pages && cursor !== null; page += 1) {
      const { judged, next } = await this.fates.page(terms, PREVIEW.pageSize, cursor);
      all.push(...judged.filter(({ person }) => person.applications.length > 0));
      cursor = next;
    }
    const those = (verdict: Judged['verdict']): Judged[] => all.filter((one) => one.verdict === verdict);
    const going = those('erase');
    return {
      people: going.length,
      applications: going.reduce((sum, { person }) => sum + person.applications.length, 0),
      toAsk: those('ask').length,
      held: those('held').length,
      isExact: cursor === null,
      oldest: going
        .slice(0, PREVIEW.shown)
        .flatMap(({ person, lastActiveAt }) =>
          person.applications
            .slice(0, 1)
            .map((latest) => ({ ...presentApplication(latest), lastActiveAt: lastActiveAt.toISOString() })),
        ),
    };
  }
}
