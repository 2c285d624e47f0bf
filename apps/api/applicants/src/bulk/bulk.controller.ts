import { api, calls, LIMITS, type Caller, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Handles, Rpc } from '@muster/server/rpc';
import { found, readersLanguage, Refusal } from '@muster/server/runtime';
import { DownloadLinks } from '@muster/server/storage';
import { Tasks } from '@muster/server/tasks';
import { DAY_MS } from '@muster/time';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { HydratedDocument, Model } from 'mongoose';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import { Applicants } from '../applicant/applicants';
import { Lists } from '../listing/lists';
import { Rejections } from '../rejecting/rejections';
import {
  advanceBulk,
  bulkCollection,
  canUndo,
  forgetBulk,
  presentBulk,
  type BulkRecord,
} from './bulk-action';
import { failureOf } from './steps';

const { startBulk, listBulk, getBulk, undoBulk } = api.bulk;

const KEPT_MS = DAY_MS;
const LISTED = 20;

@Controller()
export class BulkController {
  constructor(
    @InjectModel(bulkCollection.name) private readonly bulks: Model<BulkRecord>,
    @InjectModel(applicantCollection.name) private readonly records: Model<ApplicantRecord>,
    private readonly applicants: Applicants,
    private readonly lists: Lists,
    private readonly rejections: Rejections,
    private readonly transactions: Transactions,
    private readonly tasks: Tasks,
    private readonly links: DownloadLinks,
    private readonly rpc: Rpc,
  ) {}

  @Handles(startBulk)
  async start({ body, caller, device }: RequestOf<typeof startBulk>): Promise<ReplyOf<typeof startBulk>> {
    const { action: order } = body;
    const [{ applicantIds, unknown }, by, rejectionReason] = await Promise.all([
      this.chosenBy(body),
      this.applicants.signatureOf(caller),
      this.rejections.reasonNamed('rejectionReason' in order ? order.rejectionReason : undefined),
    ]);
    if (order.kind === 'export')
      await this.rpc.ask(calls.auth.recordAct, {
        action: 'export.list',
        userId: caller.userId,
        address: device.address,
        subject: 'applicants',
      });
    const bulk = await this.transactions.run(async () => {
      const created = await this.bulks.create({
        by,
        order,
        rejectionReason,
        language: readersLanguage(),
        state: 'running',
        // The unknown come first, as done.
        applicantIds: [...unknown, ...applicantIds],
        processed: unknown.length,
        changes: [],
        failures: unknown.map((id) => failureOf(id, null, new Refusal('APPLICANT_NOT_FOUND'))),
        rejects: false,
        isFinal: false,
        createdAt: new Date(),
      });
      await this.tasks.schedule(advanceBulk, { bulkId: created._id });
      await this.tasks.schedule(forgetBulk, { bulkId: created._id }, new Date(Date.now() + KEPT_MS));
      return created.toObject();
    });
    return { data: presentBulk(bulk, this.links) };
  }

  @Handles(listBulk)
  async list({ caller }: RequestOf<typeof listBulk>): Promise<ReplyOf<typeof listBulk>> {
    const bulks = await this.bulks
      .find({ 'by.userId': caller.userId })
      .sort({ createdAt: -1 })
      .limit(LISTED)
      .lean();
    return { data: bulks.map((bulk) => presentBulk(bulk, this.links)) };
  }

  @Handles(getBulk)
  async get({ params, caller }: RequestOf<typeof getBulk>): Promise<ReplyOf<typeof getBulk>> {
    return { data: presentBulk((await this.own(params.bulkId, caller)).toObject(), this.links) };
  }

  @Handles(undoBulk)
  undo({ params: { bulkId }, caller }: RequestOf<typeof undoBulk>): Promise<ReplyOf<typeof undoBulk>> {
    return this.transactions.run(async () => {
      const bulk = await this.own(bulkId, caller);
      if (!canUndo(bulk)) throw new Refusal(bulk.isFinal ? 'UNDO_EXPIRED' : 'NOTHING_TO_UNDO');
      // While it runs, its next batch is already owed.
      if (bulk.state === 'done') await this.tasks.schedule(advanceBulk, { bulkId });
      await bulk.set({ state: 'undoing', processed: 0, failures: [], undoUntil: undefined }).save();
      return { data: presentBulk(bulk.toObject(), this.links) };
    });
  }

  private async own(bulkId: string, { userId }: Caller): Promise<HydratedDocument<BulkRecord>> {
    return found(await this.bulks.findOne({ _id: bulkId, 'by.userId': userId }), 'BULK_NOT_FOUND');
  }

  /** Settled now, within the caller's reach: whoever arrives while it runs is left alone. */
  private async chosenBy({
    ids = [],
    matching,
    except,
  }: RequestOf<typeof startBulk>['body']): Promise<{ applicantIds: string[]; unknown: string[] }> {
    const spared = new Set(except);
    if (matching) {
      const limit = LIMITS.bulkApplicants + spared.size + 1;
      const { data } = await this.lists.page(
        { ...matching, limit },
        { select: 'createdAt score sortName', present: ({ _id }) => _id },
      );
      const applicantIds = data.filter((id) => !spared.has(id));
      if (applicantIds.length > LIMITS.bulkApplicants) throw new Refusal('TOO_MANY_APPLICANTS');
      return { applicantIds, unknown: [] };
    }
    const named = [...new Set(ids)].filter((id) => !spared.has(id));
    const known = new Set(await this.records.distinct('_id', { _id: { $in: named } }));
    return {
      applicantIds: named.filter((id) => known.has(id)),
      unknown: named.filter((id) => !known.has(id)),
    };
  }
}
