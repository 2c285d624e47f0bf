import { api, calls, type AuditorExport, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Handles, Rpc } from '@muster/server/rpc';
import { DownloadLinks } from '@muster/server/storage';
import { Tasks } from '@muster/server/tasks';
import { DAY_MS } from '@muster/time';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { auditorExportCollection, forgetExport, writeExport, type ExportRecord } from './auditor-export';

const { startAuditorExport, listAuditorExports } = api.fairness;

const KEPT_MS = DAY_MS;
const EXPORTS_SHOWN = 5;

@Controller()
export class AuditorExportsController {
  constructor(
    @InjectModel(auditorExportCollection.name) private readonly exports: Model<ExportRecord>,
    private readonly transactions: Transactions,
    private readonly tasks: Tasks,
    private readonly links: DownloadLinks,
    private readonly rpc: Rpc,
  ) {}

  @Handles(startAuditorExport)
  async start({
    body: { year },
    caller: { userId },
    device: { address },
  }: RequestOf<typeof startAuditorExport>): Promise<ReplyOf<typeof startAuditorExport>> {
    await this.rpc.ask(calls.auth.recordAct, {
      action: 'fairness.exported',
      userId,
      address,
      subject: String(year),
    });
    return this.transactions.run(async () => {
      const record = await this.exports.create({ userId, year, state: 'running', createdAt: new Date() });
      await this.tasks.schedule(writeExport, { exportId: record._id });
      await this.tasks.schedule(forgetExport, { exportId: record._id }, new Date(Date.now() + KEPT_MS));
      return { data: this.present(record.toObject()) };
    });
  }

  /** Only one's own, so that the audit log names everyone who had the file. */
  @Handles(listAuditorExports)
  async list({
    caller: { userId },
  }: RequestOf<typeof listAuditorExports>): Promise<ReplyOf<typeof listAuditorExports>> {
    const records = await this.exports.find({ userId }).sort({ createdAt: -1 }).limit(EXPORTS_SHOWN).lean();
    return { data: records.map((record) => this.present(record)) };
  }

  private present({ file, createdAt, ...record }: ExportRecord): AuditorExport {
    return {
      ...record,
      file: file && { ...file, fileName: file.name, url: this.links.to(file) },
      createdAt: createdAt.toISOString(),
    };
  }
}
