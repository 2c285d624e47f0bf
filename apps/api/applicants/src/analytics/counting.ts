import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { events } from '@muster/contracts';
import { acrossCompanies, newId, Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { asCompany, currentCompanyId, Duties, Loop } from '@muster/server/runtime';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Standings } from '../fairness/standings';
import { entriesOf, type Facts } from './entries';
import { FactFinder } from './facts';
import { changesFor, entryCollection, tallyCollection, type EntryRecord, type TallyRecord } from './ledger';
import { markCollection, type MarkRecord } from './marks';
import { QUARTER_MS } from './spans';

export const COUNTING_TURN = 'counting';

const BATCH_SIZE = 500;
const PAUSE_MS = 500;

/**
 * Brings the tallies in line with the applicants that have changed. It compares what each adds now with what they added
 * before, so no order or repetition of changes can make a figure drift.
 */
@Injectable()
export class Counting implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly loop = new Loop('Counting applicants', PAUSE_MS, () => this.countEachCompany());

  constructor(
    @InjectModel(markCollection.name) private readonly marks: Model<MarkRecord>,
    @InjectModel(entryCollection.name) private readonly entries: Model<EntryRecord>,
    @InjectModel(tallyCollection.name) private readonly tallies: Model<TallyRecord>,
    private readonly facts: FactFinder,
    private readonly fairness: Standings,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly duties: Duties,
  ) {}

  onApplicationBootstrap(): void {
    if (this.duties.serves) this.loop.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.loop.stop();
  }

  /** Gives how many records changed. Call it in a transaction that has the company's turn to count. */
  async count(applicantIds: string[]): Promise<number> {
    const facts = await this.facts.of(applicantIds);
    const standings = await this.fairness.follow(applicantIds, facts);
    const entries = await this.enter(applicantIds, facts);
    if (entries > 0) await this.outbox.add(events.figuresCounted, {}, 0);
    return standings + entries;
  }

  /** Leaves what they add to the figures, without their ids or the exact times. Call it as `count`. */
  async anonymise(applicantIds: string[]): Promise<void> {
    await this.fairness.anonymise(applicantIds);
    const theirs = { applicantId: { $in: applicantIds } };
    const entries = await this.entries.find(theirs).lean<EntryRecord[]>();
    if (entries.length === 0) return;
    await this.entries.deleteMany(theirs);
    await this.entries.insertMany(
      entries.map((entry) => ({
        ...entry,
        _id: randomUUID(),
        applicantId: null,
        at: new Date(Math.floor(entry.at.getTime() / QUARTER_MS) * QUARTER_MS),
      })),
      { lean: true },
    );
  }

  /** How many anonymous entries are older than this. */
  countExpired(before: Date): Promise<number> {
    return this.entries.countDocuments({ applicantId: null, at: { $lt: before } });
  }

  /** Takes a batch of those out of the figures, and says whether there were any. Call it as `count`. */
  async expire(before: Date): Promise<boolean> {
    const old = await this.entries
      .find({ applicantId: null, at: { $lt: before } })
      .limit(BATCH_SIZE)
      .lean<EntryRecord[]>();
    await this.replace(old, []);
    const expired = old.length + (await this.fairness.expire(before, BATCH_SIZE));
    if (expired > 0) await this.outbox.add(events.figuresCounted, {}, 0);
    return expired > 0;
  }

  /** A batch for each in turn, so that one company's import, or its fault, holds up no other. */
  private async countEachCompany(): Promise<void> {
    const failures: unknown[] = [];
    for (const companyId of await acrossCompanies(() => this.marks.distinct('companyId')))
      await asCompany(companyId, () => this.countBatch()).catch((error: unknown) => failures.push(error));
    if (failures.length > 0) throw failures[0];
  }

  private async countBatch(): Promise<void> {
    const counted = await this.transactions.run(async () => {
      await this.transactions.takeTurn(COUNTING_TURN);
      const marks = await this.marks.find().sort({ _id: 1 }).limit(BATCH_SIZE).lean();
      if (marks.length === 0) return 0;
      await this.count([...new Set(marks.map(({ applicantId }) => applicantId))]);
      await this.marks.deleteMany({ _id: { $in: marks.map(({ _id }) => _id) } });
      return marks.length;
    });
    if (counted === BATCH_SIZE) this.loop.wake();
  }

  private async enter(applicantIds: string[], facts: Facts[]): Promise<number> {
    const companyId = currentCompanyId();
    const stored = await this.entries.find({ applicantId: { $in: applicantIds } }).lean<EntryRecord[]>();
    const due = facts.flatMap(entriesOf).map((entry) => ({ ...entry, companyId }));
    const missingFrom = (others: EntryRecord[]): ((entry: EntryRecord) => boolean) => {
      const byId = new Map(others.map((other) => [other._id, other]));
      return (entry) => !isDeepStrictEqual(entry, byId.get(entry._id));
    };
    const [removed, added] = [stored.filter(missingFrom(due)), due.filter(missingFrom(stored))];

    await this.replace(removed, added);
    return new Set([...removed, ...added].map(({ _id }) => _id)).size;
  }

  private async replace(removed: EntryRecord[], added: EntryRecord[]): Promise<void> {
    const companyId = currentCompanyId();
    if (removed.length > 0) await this.entries.deleteMany({ _id: { $in: removed.map(({ _id }) => _id) } });
    if (added.length > 0) await this.entries.insertMany(added, { lean: true });
    const updates = changesFor(removed, added).map(({ cell, increments }) => ({
      updateOne: {
        filter: { companyId, ...cell },
        update: { $inc: increments, $setOnInsert: { _id: newId() } },
        upsert: true,
      },
    }));
    if (updates.length > 0) await acrossCompanies(() => this.tallies.bulkWrite(updates));
  }
}
