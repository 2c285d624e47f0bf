import { api, type Device, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Handles } from '@muster/server/rpc';
import { asCompany, derivedToken, RedisClient } from '@muster/server/runtime';
import { DAY_SECONDS } from '@muster/time';
import { Controller } from '@nestjs/common';
import { isbot } from 'isbot';
import { Jobs } from '../jobs/jobs';
import { Traffic } from './traffic';

const { countVisit } = api.traffic;

const REMEMBERED_SECONDS = DAY_SECONDS;

@Controller()
export class VisitsController {
  constructor(
    private readonly jobs: Jobs,
    private readonly traffic: Traffic,
    private readonly redis: RedisClient,
  ) {}

  @Handles(countVisit)
  async count({ params, body, device }: RequestOf<typeof countVisit>): Promise<ReplyOf<typeof countVisit>> {
    const { _id: jobId, companyId, status } = await this.jobs.published(params.id);
    if (status !== 'active' || !device.userAgent || isbot(device.userAgent)) return {};

    // Whoever clicks has seen the job, even if the page came from a cache.
    for (const what of body.kind === 'click' ? (['views', 'clicks'] as const) : (['views'] as const)) {
      if (await this.isFirst(what, jobId, device))
        await asCompany(companyId, () => this.traffic.count(jobId, what, body.source, new Date()));
    }
    return {};
  }

  /** A visitor is a keyed hash, forgotten after a day. Without Redis nothing is counted, rather than every reload. */
  private async isFirst(what: string, jobId: string, { address, userAgent }: Device): Promise<boolean> {
    const visit = derivedToken(JSON.stringify(['visit', what, jobId, address, userAgent])).slice(0, 32);
    const stored = await this.redis.connection
      .set(`visit:${visit}`, '', 'EX', REMEMBERED_SECONDS, 'NX')
      .catch(() => null);
    return stored === 'OK';
  }
}
