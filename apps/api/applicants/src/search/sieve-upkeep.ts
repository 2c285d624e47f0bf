import { events } from '@muster/contracts';
import { acrossCompanies, Erases, Transactions } from '@muster/server/database';
import { On } from '@muster/server/events';
import { currentCompanyId } from '@muster/server/runtime';
import { Performs, Tasks, type Task, type TaskKind } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { z } from 'zod';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import { SLOT_INDEX } from '../applicant/indexes';
import { Segment, SEGMENT_SLOTS, segmentOf } from './segment';
import {
  bandCollection,
  bandFrom,
  bandWrites,
  NO_SLOT,
  sieveCollection,
  type BandRecord,
  type SieveRecord,
} from './sieve';

const upkeep = { queue: 'keep-sieve', payload: z.object({}), concurrency: 1 } satisfies TaskKind;

/** Every search tests the applicants without a slot, and giving out slots rewrites a segment. This balances the two. */
const FEWEST_ADDED = 100;
const MOST_ADDED = 500;
const DELAY_MS = 60_000;

const SIGNED = 'jobId searchTerms searchSlot';

const slotsIn = (segment: number): object => ({
  searchSlot: { $gte: segment * SEGMENT_SLOTS, $lt: (segment + 1) * SEGMENT_SLOTS },
});

/** Gives new and changed applicants a slot in the sieve, and clears the slots of the erased. Searches never wait for it. */
@Injectable()
export class SieveUpkeep {
  constructor(
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    @InjectModel(sieveCollection.name) private readonly sieves: Model<SieveRecord>,
    @InjectModel(bandCollection.name) private readonly bands: Model<BandRecord>,
    private readonly transactions: Transactions,
    private readonly tasks: Tasks,
  ) {}

  @On(events.applicantTagged, 'watch-sieve-for-tags')
  followTags(): Promise<void> {
    return this.watch();
  }

  /** This event follows new applicants of every origin, imports too. Call it in a transaction. */
  @On(events.figuresCounted, 'watch-sieve')
  async watch(): Promise<void> {
    const count = await this.applicants.countDocuments(NO_SLOT, { hint: SLOT_INDEX, limit: FEWEST_ADDED });
    if (count === FEWEST_ADDED) await this.owe({});
  }

  @Erases()
  forget(): Promise<void> {
    return this.transactions.run(async () => {
      if (await this.sieves.exists({})) await this.owe({ hasErased: true });
    });
  }

  @Performs(upkeep)
  async keep({ finish }: Task<typeof upkeep>): Promise<void> {
    while (await this.transactions.run(() => this.addBatch()));
    await finish(async () => {
      const sieve = await this.sieves.findOne();
      const thinned = sieve?.hasErased ? await this.firstThinned(sieve) : undefined;
      if (thinned === undefined) await sieve?.set({ isUpkeepOwed: false, hasErased: false }).save();
      else {
        await this.rewrite(thinned);
        await this.tasks.schedule(upkeep, {});
      }
    });
  }

  async segmentCount(): Promise<number> {
    return (await this.sieves.findOne().lean())?.sizes.length ?? 0;
  }

  /** Makes a segment anew from its applicants, and says whether it lacked anything. Call it in a transaction. */
  async rewrite(index: number): Promise<boolean> {
    const segment = new Segment(index);
    let size = 0;
    const members = this.applicants.find(slotsIn(index), SIGNED, { hint: SLOT_INDEX }).lean();
    for await (const member of members.cursor({ batchSize: FEWEST_ADDED })) {
      segment.add(member.searchSlot ?? 0, member);
      size += 1;
    }
    const wasWhole = (await this.read(index)).covers(segment);
    await this.write(segment);
    await this.sieves.updateOne({}, { [`sizes.${index}`]: size });
    return !wasWhole;
  }

  private async owe(changes: Partial<SieveRecord>): Promise<void> {
    const before = await this.sieves.findOneAndUpdate(
      { _id: currentCompanyId() },
      { ...changes, isUpkeepOwed: true, $setOnInsert: { nextSlot: 0, sizes: [] } },
      { upsert: true },
    );
    if (!before?.isUpkeepOwed) await this.tasks.schedule(upkeep, {}, new Date(Date.now() + DELAY_MS));
  }

  /** An applicant who is saved meanwhile makes the transaction start again. */
  private async addBatch(): Promise<boolean> {
    const sieve = await this.sieves.findOne().lean();
    const waiting = await this.applicants
      .find({ ...NO_SLOT, 'parseStatus.status': { $ne: 'processing' } }, SIGNED, { hint: SLOT_INDEX })
      .limit(MOST_ADDED)
      .lean();
    if (!sieve || waiting.length < FEWEST_ADDED / 2) return false;

    const { nextSlot, sizes } = sieve;
    const segment = await this.read(segmentOf(nextSlot));
    const added = waiting.slice(0, SEGMENT_SLOTS - (nextSlot % SEGMENT_SLOTS));
    added.forEach((applicant, index) => segment.add(nextSlot + index, applicant));
    await this.sieves.updateOne(
      {},
      {
        nextSlot: nextSlot + added.length,
        [`sizes.${segment.index}`]: (sizes[segment.index] ?? 0) + added.length,
      },
    );
    await this.write(segment);
    const slotting = added.map(({ _id }, index) => ({
      updateOne: { filter: { _id }, update: { searchSlot: nextSlot + index } },
    }));
    await acrossCompanies(() => this.applicants.bulkWrite(slotting));
    return true;
  }

  private async firstThinned({ sizes }: SieveRecord): Promise<number | undefined> {
    for (const [index, size] of sizes.entries())
      if ((await this.applicants.countDocuments(slotsIn(index), { hint: SLOT_INDEX })) < size) return index;
    return undefined;
  }

  private async read(segment: number): Promise<Segment> {
    return new Segment(segment, (await this.bands.find({ segment }).lean<BandRecord[]>()).map(bandFrom));
  }

  private async write({ bands }: Segment): Promise<void> {
    const writes = bandWrites(currentCompanyId(), bands);
    await acrossCompanies(() => this.bands.bulkWrite(writes));
  }
}
