import { calls, events } from '@muster/contracts';
import { acrossCompanies, Transactions } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { Rpc } from '@muster/server/rpc';
import { asCompany, Duties, Loop } from '@muster/server/runtime';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Counting, COUNTING_TURN } from '../analytics/counting';
import { candidateCollection, type CandidateRecord } from '../applying/candidate';
import { importCollection, type ImportRecord } from '../importing/import';
import { CandidateRemoval } from './candidate-removal';
import { Eraser } from './eraser';
import { canRenew, Fates } from './fates';
import { Mails } from './mails';
import { addDays, addMonths } from './months';
import { applicantIdsOf, People, type Person } from './people';
import { Policies, policyCollection, PRIVACY_TURN, type PolicyRecord } from './policies';

const BATCH_SIZE = 100;
/** A batch that fails, whose process dies, or that meets an import, is begun again after this long. */
const RETRY_MS = 60_000;
const PAST_THE_PEOPLE = 'end';

/**
 * Applies each confirmed policy once a day, a batch at a time: people, then mail, then anonymous totals. Its place is
 * kept in the policy and not in a task, so that it goes on in whichever Muster the company moves to.
 */
@Injectable()
export class Retention implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly loop = new Loop('Applying retention', 2000, () => this.applyNext());

  constructor(
    @InjectModel(policyCollection.name) private readonly records: Model<PolicyRecord>,
    @InjectModel(candidateCollection.name) private readonly candidates: Model<CandidateRecord>,
    @InjectModel(importCollection.name) private readonly imports: Model<ImportRecord>,
    private readonly policies: Policies,
    private readonly fates: Fates,
    private readonly people: People,
    private readonly eraser: Eraser,
    private readonly removal: CandidateRemoval,
    private readonly mails: Mails,
    private readonly counting: Counting,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly duties: Duties,
    private readonly rpc: Rpc,
  ) {}

  onApplicationBootstrap(): void {
    if (this.duties.serves) this.loop.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.loop.stop();
  }

  private async applyNext(): Promise<void> {
    const dueAt = new Date(Date.now() + RETRY_MS);
    const policy = await acrossCompanies(() =>
      this.records
        .findOneAndUpdate({ dueAt: { $lte: new Date() } }, { dueAt })
        .sort('dueAt')
        .lean(),
    );
    if (!policy) return;
    this.loop.wake();
    await asCompany(policy.companyId, async () => {
      // Someone's old row may be in and their recent one not yet. Erased now, they would be refused for good.
      if (await this.imports.exists({ state: { $in: ['importing', 'undoing'] } })) return;
      const cursor = await this.step(policy);
      const now = new Date();
      await this.transactions.run(async () => {
        // If the policy has changed meanwhile, so has its time, and its new round stands.
        await this.records.updateOne(
          { dueAt },
          cursor
            ? { cursor, dueAt: now }
            : { appliedAt: now, dueAt: addDays(now, 1), $unset: { cursor: true } },
        );
        if (!cursor) await this.outbox.add(events.privacyChanged, {}, 0);
      });
    });
  }

  /** Gives where to go on, or nothing at the end of the round. */
  private async step(policy: PolicyRecord): Promise<string | undefined> {
    if (policy.cursor !== PAST_THE_PEOPLE) {
      const { judged, next } = await this.fates.page(policy, BATCH_SIZE, policy.cursor);
      const due = judged.filter(({ verdict }) => verdict === 'ask' || verdict === 'erase');
      if (due.length > 0) await this.transactions.run(() => this.settle(due.map(({ person }) => person._id)));
      return next ?? PAST_THE_PEOPLE;
    }
    if (await this.rpc.ask(calls.notifications.eraseOldMail, await this.fates.oldMail(policy)))
      return PAST_THE_PEOPLE;
    const before = addMonths(new Date(), -policy.analyticsMonths);
    const hasMore = await this.transactions.run(async () => {
      await this.transactions.takeTurn(COUNTING_TURN);
      return this.counting.expire(before);
    });
    if (hasMore) return PAST_THE_PEOPLE;
    await this.rpc.ask(calls.jobs.expireHires, { before: before.toISOString() });
    return undefined;
  }

  /** Judges them again in the transaction that acts, so that a hold, a renewal or a new application is never overtaken. */
  private async settle(personIds: string[]): Promise<void> {
    await this.transactions.takeTurn(PRIVACY_TURN);
    const policy = await this.policies.current();
    if (!policy.confirmed || policy.hold) return;
    const judged = await this.fates.of(await this.people.ofCandidates(personIds), policy);
    for (const { person, verdict } of judged) if (verdict === 'ask') await this.ask(person);
    const going = judged.filter(({ verdict }) => verdict === 'erase').map(({ person }) => person);
    await this.removal.remove(going.filter(({ applications }) => applications.length === 0));
    await this.eraser.erase(applicantIdsOf(going), 'retention');
  }

  private async ask({ _id: personId, applications }: Person): Promise<void> {
    const application = applications.find(canRenew);
    if (!application) return;
    const { _id: applicantId, personalInfo, language } = application;
    await this.candidates.updateOne({ _id: personId }, { renewalAskedAt: new Date() });
    await this.mails.owe({ kind: 'renewal', applicantId, personId, email: personalInfo.email, language });
  }
}
