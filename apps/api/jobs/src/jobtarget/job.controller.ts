import {
  api,
  distribution,
  type Distribution,
  type NewJob,
  type ReplyOf,
  type RequestOf,
} from '@muster/contracts';
import { Handles } from '@muster/server/rpc';
import { ifRefused, inWholeCompany, toRefusal } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { jobTarget } from '../channels/jobtarget';
import { Editing } from '../jobs/editing';
import { Jobs } from '../jobs/jobs';
import { ProviderError, refuse } from '../providers/provider-error';
import { Checks, outcomeOf } from './checks';
import { HeldJobs } from './held-jobs';
import { inTime } from './in-time';
import { Marketplace, notHeld } from './marketplace';
import { Switches } from './switches';

const { createJob, openMarketplace, checkPostings } = api.jobTarget;

function withJobTarget(given: NewJob['distribution']): Distribution {
  const others = given?.enabled ? given.jobBoards : [];
  return distribution.parse({ ...given, enabled: true, jobBoards: [...new Set([...others, jobTarget.id])] });
}

@Controller()
export class JobController {
  constructor(
    private readonly switches: Switches,
    private readonly marketplace: Marketplace,
    private readonly held: HeldJobs,
    private readonly checks: Checks,
    private readonly jobs: Jobs,
    private readonly editing: Editing,
  ) {}

  @Handles(createJob)
  async create({ body, caller }: RequestOf<typeof createJob>): Promise<ReplyOf<typeof createJob>> {
    const startedAt = Date.now();
    const { jobTargetIntegration, ...fields } = body;
    const isWanted = jobTargetIntegration?.enabled ?? fields.distribution?.enabled ?? true;
    if (isWanted && (await this.switches.isOn())) fields.distribution = withJobTarget(fields.distribution);

    const troubles = new Set<string | undefined>();
    const job = await this.editing.add(fields, caller).catch(
      ifRefused('JOB_LIMIT_REACHED', ({ message }) => {
        troubles.add(message);
        return this.editing.add({ ...fields, status: 'draft' }, caller);
      }),
    );

    // A hiring manager's reach was settled before the job existed.
    const visit =
      job.jobTargetIntegration?.enabled &&
      inTime(
        inWholeCompany(() => this.marketplace.visit(job._id, caller.userId)),
        startedAt,
      );
    const jobTargetResponse = await (visit || Promise.resolve(undefined)).catch((error: unknown) => {
      troubles.add(error instanceof ProviderError ? error.message : toRefusal(error).message);
      return undefined;
    });
    const distributionError = [...troubles, job.distributionError].filter(Boolean).join('. ') || undefined;
    return { message: 'Job created successfully', data: { ...job, jobTargetResponse, distributionError } };
  }

  @Handles(openMarketplace)
  async open({
    params,
    caller,
  }: RequestOf<typeof openMarketplace>): Promise<ReplyOf<typeof openMarketplace>> {
    return { data: await inTime(this.marketplace.visit(params.id, caller.userId)).catch(refuse) };
  }

  @Handles(checkPostings)
  async check({ params: { id } }: RequestOf<typeof checkPostings>): Promise<ReplyOf<typeof checkPostings>> {
    await this.jobs.own(id);
    const job = await this.held.find(id).catch(refuse);
    if (!job) throw notHeld();
    const postings = await inTime(this.checks.check(id, job)).catch(refuse);
    return { data: { outcome: outcomeOf(postings), postings, jobStatus: (await this.jobs.own(id)).status } };
  }
}
