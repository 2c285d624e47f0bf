import { rebuildSteps, type RebuildPlace, type Rebuilt } from '@muster/contracts';
import { idsIn, nextIds, Transactions } from '@muster/server/database';
import { Answers } from '@muster/server/rpc';
import { DAY_MS } from '@muster/time';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Counting, COUNTING_TURN } from '../analytics/counting';
import { entryCollection, type EntryRecord } from '../analytics/ledger';
import { monthOf } from '../analytics/spans';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import {
  standingCollection,
  yearCollection,
  type StandingRecord,
  type YearRecord,
} from '../fairness/standings';
import { EMPTY_TALLY, retally } from '../fairness/tally';
import { sameCounts } from './same-counts';
import { Tallies } from './tallies';

/** A month that takes longer is continued by the next call. */
const CALL_BUDGET_MS = 3000;
const EARLIEST_TIME = Date.UTC(1000, 0);

/** Totals are first made the sums of their parts. Mending a part then shifts them by the difference, as any change does. */
@Controller()
export class FiguresController {
  constructor(
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    @InjectModel(entryCollection.name) private readonly entries: Model<EntryRecord>,
    @InjectModel(standingCollection.name) private readonly standings: Model<StandingRecord>,
    @InjectModel(yearCollection.name) private readonly years: Model<YearRecord>,
    private readonly counting: Counting,
    private readonly tallies: Tallies,
    private readonly transactions: Transactions,
  ) {}

  /** From the standings as they were counted, so that it releases nobody who waits for a batch. */
  @Answers(rebuildSteps.fairness)
  async sumFairness({ after }: RebuildPlace): Promise<Rebuilt> {
    const later = { year: { $gt: Number(after) } };
    const years = [
      ...(await this.standings.distinct('year', later)),
      ...(await this.years.distinct('year', later)),
    ];
    if (years.length === 0) return { mended: 0, next: null };
    const year = Math.min(...years);
    return { mended: await this.inTurn(() => this.mendYear(year)), next: String(year) };
  }

  @Answers(rebuildSteps.tallies)
  async sumAnalytics({ after }: RebuildPlace): Promise<Rebuilt> {
    const deadline = Date.now() + CALL_BUDGET_MS;
    const from = after ? Number(after) : EARLIEST_TIME;
    const month = await this.tallies.monthFrom(from);
    if (month === undefined) return { mended: 0, next: null };

    const days = (await this.tallies.daysOf(month)).filter((day) => day >= from);
    let mended = 0;
    for (const day of days) {
      mended += await this.inTurn(() => this.tallies.mendDay(day));
      if (Date.now() > deadline && day !== days.at(-1)) return { mended, next: String(day + DAY_MS) };
    }
    mended += await this.inTurn(() => this.tallies.mendMonth(month));
    return { mended, next: String(monthOf(month, 1)) };
  }

  @Answers(rebuildSteps.entries)
  async countApplicants({ after }: RebuildPlace): Promise<Rebuilt> {
    const { ids, next } = await nextIds(
      { after, limit: 500 },
      idsIn(this.applicants, '_id'),
      idsIn(this.entries, 'applicantId'),
      idsIn(this.standings, 'applicantId'),
    );
    return { mended: await this.inTurn(() => this.counting.count(ids)), next };
  }

  private inTurn(mend: () => Promise<number>): Promise<number> {
    return this.transactions.run(async () => {
      await this.transactions.takeTurn(COUNTING_TURN);
      return mend();
    });
  }

  private async mendYear(year: number): Promise<number> {
    const standings = await this.standings.find({ year }).select('-_id group counted score isWaiting').lean();
    const { places, scores } = retally(EMPTY_TALLY, [], standings);
    const waiting = standings.filter(({ isWaiting }) => isWaiting).length;
    const stored = await this.years.findOne({ year }).lean();
    if (stored?.waiting === waiting && sameCounts(stored.places, places) && sameCounts(stored.scores, scores))
      return 0;
    await this.years.updateOne({ year }, { places, scores, waiting }, { upsert: true });
    return 1;
  }
}
