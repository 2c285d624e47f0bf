import { isDeepStrictEqual } from 'node:util';
import { calls, rebuildSteps, type IdRange, type RebuildPlace, type Rebuilt } from '@muster/contracts';
import { idsIn, nextIds, Transactions } from '@muster/server/database';
import { Answers, Rpc } from '@muster/server/rpc';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Employers } from '../employer/employers';
import { jobCollection, type JobRecord } from '../jobs/job';
import { searchFieldsOf } from '../jobs/revision';
import { hireCollection, Hires, type HireRecord } from '../results/hires';
import { TrafficTotals } from './traffic-totals';

const limit = 20;

@Controller()
export class RebuildController {
  constructor(
    @InjectModel(jobCollection.name) private readonly jobs: Model<JobRecord>,
    @InjectModel(hireCollection.name) private readonly hireRecords: Model<HireRecord>,
    private readonly employers: Employers,
    private readonly hires: Hires,
    private readonly trafficTotals: TrafficTotals,
    private readonly transactions: Transactions,
    private readonly rpc: Rpc,
  ) {}

  @Answers(calls.jobs.jobIds)
  jobIds(range: IdRange): Promise<string[]> {
    return idsIn(this.jobs, '_id')(range);
  }

  @Answers(rebuildSteps.employer)
  async employer(): Promise<Rebuilt> {
    return { mended: Number(await this.transactions.run(() => this.employers.refresh())), next: null };
  }

  @Answers(rebuildSteps.jobSearch)
  async search({ after }: RebuildPlace): Promise<Rebuilt> {
    const { ids, next } = await nextIds({ after, limit }, idsIn(this.jobs, '_id'));
    const mended = await this.transactions.mendEach(ids, async (_id) => {
      const job = await this.jobs.findById(_id).lean();
      if (!job) return false;
      const due = searchFieldsOf(job);
      if (isDeepStrictEqual(job, { ...job, ...due })) return false;
      await this.jobs.updateOne({ _id }, due);
      return true;
    });
    return { mended, next };
  }

  @Answers(rebuildSteps.traffic)
  async traffic({ after }: RebuildPlace): Promise<Rebuilt> {
    const { ids, next } = await nextIds({ after, limit }, idsIn(this.jobs, '_id'));
    return { mended: await this.transactions.mendEach(ids, (id) => this.trafficTotals.mend(id)), next };
  }

  @Answers(rebuildSteps.trafficDays)
  async trafficDays({ after }: RebuildPlace): Promise<Rebuilt> {
    const [source] = await this.trafficTotals.sourcesAfter(after);
    if (source === undefined) return { mended: 0, next: null };
    return { mended: await this.transactions.run(() => this.trafficTotals.mendDays(source)), next: source };
  }

  @Answers(rebuildSteps.hires)
  async copyHires({ after }: RebuildPlace): Promise<Rebuilt> {
    const { ids, next } = await nextIds(
      { after, limit },
      idsIn(this.hireRecords, '_id', { isErased: { $exists: false } }),
      (range) => this.rpc.ask(calls.applicants.hiredIds, range),
    );
    return { mended: await this.transactions.mendEach(ids, (id) => this.hires.copy(id)), next };
  }
}
