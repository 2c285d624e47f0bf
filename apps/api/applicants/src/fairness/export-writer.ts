import { randomBytes } from 'node:crypto';
import { isTestSource, type StoredFile } from '@muster/contracts';
import { FileStore } from '@muster/server/storage';
import { Performs, type Task } from '@muster/server/tasks';
import { CSV_TYPE } from '@muster/spreadsheet';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { applicantCollection, type ApplicantRecord } from '../applicant/applicant';
import { listIndex } from '../applicant/indexes';
import { auditorExportCollection, forgetExport, writeExport, type ExportRecord } from './auditor-export';
import { AUDITED_FIELDS, HEADING, linesOf, type Audited } from './auditor-rows';
import { SelfIdentifications } from './self-identifications';

const PAGE_SIZE = 250;
const MAX_ATTEMPTS = 3;

@Injectable()
export class ExportWriter {
  constructor(
    @InjectModel(auditorExportCollection.name) private readonly exports: Model<ExportRecord>,
    @InjectModel(applicantCollection.name) private readonly applicants: Model<ApplicantRecord>,
    private readonly identifications: SelfIdentifications,
    private readonly files: FileStore,
  ) {}

  @Performs(writeExport)
  async write({ payload: { exportId }, attempt, finish }: Task<typeof writeExport>): Promise<void> {
    const record = await this.exports.findById(exportId).lean();
    if (!record) return;
    const written = attempt > MAX_ATTEMPTS ? undefined : await this.fileOf(record.year);
    await finish(async () => {
      await this.exports.updateOne({ _id: exportId }, { ...written, state: written ? 'done' : 'failed' });
    });
    // Another attempt may have got there first.
    if (written && !(await this.exports.exists({ _id: exportId, 'file.key': written.file.key })))
      await this.files.discard(written.file.key);
  }

  @Performs(forgetExport)
  async forget({ payload: { exportId }, finish }: Task<typeof forgetExport>): Promise<void> {
    const record = await this.exports.findById(exportId).lean();
    if (record?.file) await this.files.remove(record.file.key);
    await finish(async () => {
      await this.exports.deleteOne({ _id: exportId });
    });
  }

  private async fileOf(year: number): Promise<{ file: StoredFile; rows: number }> {
    // It is never kept, so no pseudonym can be traced back, or matched with another export's.
    const secret = randomBytes(32);
    const { identifications } = this;
    const pages = this.pagesOf(year);
    let rows = 0;
    async function* lines(): AsyncGenerator<string> {
      yield HEADING;
      for await (const page of pages) {
        rows += page.length;
        yield linesOf(page, await identifications.of(page.map(({ _id }) => _id)), secret);
      }
    }
    const file = await this.files.putChunks(
      { folder: 'exports', name: `bias-audit-${year}.csv`, contentType: CSV_TYPE },
      lines(),
    );
    return { file, rows };
  }

  private async *pagesOf(year: number): AsyncGenerator<Audited[]> {
    const cursor = this.applicants
      .find({ createdAt: { $gte: new Date(Date.UTC(year, 0)), $lt: new Date(Date.UTC(year + 1, 0)) } })
      .hint(listIndex('createdAt'))
      .select([...AUDITED_FIELDS])
      .lean()
      .cursor({ batchSize: PAGE_SIZE });
    let page: Audited[] = [];
    for await (const applicant of cursor) {
      if (!isTestSource(applicant.source)) page.push(applicant);
      if (page.length < PAGE_SIZE) continue;
      yield page;
      page = [];
    }
    yield page;
  }
}
