import { events, fullName, type ErasureOrder, type Language, type StoredFile } from '@muster/contracts';
import { keyOf, ownWords, wordImport, type Reading, type ReadRow } from '@muster/importing';
import {
  companyCollection,
  Erases,
  Nested,
  newId,
  Transactions,
  type CompanyRecord,
} from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { currentCompanyId } from '@muster/server/runtime';
import { FileStore } from '@muster/server/storage';
import { Performs, Tasks, type Task } from '@muster/server/tasks';
import { CSV_TYPE, streamCsv, type Cell } from '@muster/spreadsheet';
import { DAY_MS } from '@muster/time';
import type { Phrase } from '@muster/wording';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { forgetRefused, importCollection, writeRefused, type ImportRecord } from './import';
import { PROBLEMS_SHOWN } from './preview';
import type { Triaged, NewRow } from './triage';

/** A refused row, or one of the first warnings. */
interface ProblemRecord extends CompanyRecord {
  importId: string;
  row: number;
  isRefused: boolean;
  reason: Phrase;
  cells: string[];
  /** The name and the addresses in it, by which an erasure finds it. */
  mentions: string[];
}

export const problemCollection = companyCollection<ProblemRecord>('import_problems', {
  fields: {
    importId: String,
    row: Number,
    isRefused: Boolean,
    reason: Nested,
    cells: Nested,
    mentions: Nested,
  },
  indexes: [[{ companyId: 1, importId: 1, isRefused: -1, row: 1 }], [{ companyId: 1, mentions: 1 }]],
});

/** The file of refused rows, which is made from them. Its id is the import's. */
interface RefusedFileRecord extends CompanyRecord {
  headings: string[];
  file?: StoredFile;
}

export const refusedFileCollection = companyCollection<RefusedFileRecord>('import_refused_files', {
  fields: { headings: Nested, file: Nested },
  fileField: 'file.key',
  indexes: [[{ companyId: 1 }]],
});

const TURN = 'refused rows';
const KEPT_MS = 7 * DAY_MS;
const MAX_MENTIONS = 50;
const ROWS_TO_A_WRITE = 500;

const nameKey = (name: string): string => keyOf(name).slice(0, 300).split(' ').sort().join(' ');

function mentionsIn(row: ReadRow): string[] {
  const words = row.cells
    .filter((cell) => cell.includes('@'))
    .flatMap((cell) => cell.toLowerCase().split(/[\s,;:<>"|()]+/));
  const addresses = words
    .filter((word) => word.includes('@') && word.length < 300)
    .map((word) => word.replace(/\.$/, ''));
  return [nameKey(fullName(row.person)), ...addresses].filter(Boolean).slice(0, MAX_MENTIONS);
}

@Injectable()
export class Problems {
  constructor(
    @InjectModel(problemCollection.name) private readonly problems: Model<ProblemRecord>,
    @InjectModel(refusedFileCollection.name) private readonly refusedFiles: Model<RefusedFileRecord>,
    @InjectModel(importCollection.name) private readonly imports: Model<ImportRecord>,
    private readonly files: FileStore,
    private readonly transactions: Transactions,
    private readonly tasks: Tasks,
    private readonly outbox: Outbox,
  ) {}

  /** Call it in a transaction. */
  async add(
    importId: string,
    reading: Reading,
    refused: Triaged['refused'],
    warned: NewRow[],
  ): Promise<void> {
    const record = (row: ReadRow, reason: Phrase, isRefused: boolean): ProblemRecord => ({
      _id: newId(),
      companyId: currentCompanyId(),
      importId,
      row: row.number,
      isRefused,
      reason,
      cells: isRefused ? row.cells : [],
      mentions: mentionsIn(row),
    });
    const room =
      warned.length > 0
        ? PROBLEMS_SHOWN - (await this.problems.countDocuments({ importId, isRefused: false }))
        : 0;
    const records = [
      ...refused.map(({ row, fault }) => record(row, fault, true)),
      ...warned
        .slice(0, room)
        .flatMap((row) => row.applicant.warnings.slice(0, 1).map((reason) => record(row, reason, false))),
    ];
    await this.problems.insertMany(records, { lean: true });
    const headings = reading.columns.map(({ heading }) => heading);
    if (refused.length > 0)
      await this.refusedFiles.updateOne({ _id: importId }, { $setOnInsert: { headings } }, { upsert: true });
  }

  /** Call it in the transaction that ends the import. */
  async conclude(importId: string): Promise<void> {
    await this.tasks.schedule(writeRefused, { importId });
    await this.tasks.schedule(forgetRefused, { importId }, new Date(Date.now() + KEPT_MS));
  }

  async of(
    importId: string,
  ): Promise<{ first: Pick<ProblemRecord, 'row' | 'isRefused' | 'reason'>[]; file?: StoredFile }> {
    return {
      first: await this.problems
        .find({ importId })
        .sort({ isRefused: -1, row: 1 })
        .limit(PROBLEMS_SHOWN)
        .select('row isRefused reason')
        .lean(),
      file: (await this.refusedFiles.findById(importId).lean())?.file,
    };
  }

  @Performs(writeRefused)
  async write({ payload: { importId }, finish }: Task<typeof writeRefused>): Promise<void> {
    const known = await this.refusedFiles.findById(importId).lean();
    const record = await this.imports.findById(importId).lean();
    if (!known || known.file || !record || record.state === 'importing') return;
    const { rows, file } = await this.fileOf(known, record.language);
    await finish(async () => {
      await this.transactions.takeTurn(TURN);
      // An erasure may have taken a row meanwhile. It has asked for a new file, then.
      if (rows !== (await this.problems.countDocuments({ importId, isRefused: true }))) return;
      await this.refusedFiles.updateOne({ _id: importId, file: { $exists: false } }, { file });
      await this.outbox.add(events.importAdvanced, {}, 0);
    });
    if (!(await this.refusedFiles.exists({ _id: importId, 'file.key': file.key })))
      await this.files.remove(file.key);
  }

  @Performs(forgetRefused)
  async forget({ payload: { importId } }: Task<typeof forgetRefused>): Promise<void> {
    await this.problems.deleteMany({ importId });
    await this.dropFile(importId);
    await this.refusedFiles.deleteOne({ _id: importId });
  }

  @Erases()
  async erase({ people }: ErasureOrder): Promise<void> {
    const theirs = {
      mentions: { $in: people.flatMap(({ name, email }) => [nameKey(name), email]).filter(Boolean) },
    };
    for (const importId of await this.problems.distinct('importId', theirs))
      await this.transactions.run(async () => {
        await this.transactions.takeTurn(TURN);
        await this.problems.deleteMany({ importId, ...theirs });
        await this.dropFile(importId);
        await this.tasks.schedule(writeRefused, { importId });
      });
  }

  private async dropFile(importId: string): Promise<void> {
    const known = await this.refusedFiles.findById(importId).lean();
    if (known?.file) await this.files.remove(known.file.key);
    await this.refusedFiles.updateOne({ _id: importId }, { $unset: { file: true } });
  }

  /** The rows keep their columns, so that the file can be corrected and imported as it is. */
  private async fileOf(
    { _id: importId, headings }: RefusedFileRecord,
    language: Language,
  ): Promise<{ rows: number; file: StoredFile }> {
    const word = (words: Phrase): string => wordImport<string>(words, language);
    const { problems } = this;
    let rows = 0;
    async function* pages(): AsyncGenerator<Cell[][]> {
      yield [[ownWords('row', language), ownWords('reason', language), ...headings]];
      for (let after = -1; ;) {
        const page = await problems
          .find({ importId, isRefused: true, row: { $gt: after } })
          .sort({ row: 1 })
          .limit(ROWS_TO_A_WRITE)
          .lean();
        if (page.length === 0) return;
        [rows, after] = [rows + page.length, page.at(-1)?.row ?? after];
        yield page.map(({ row, reason, cells }) => [row, word(reason), ...cells]);
      }
    }
    const file = await this.files.putChunks(
      { folder: 'imports', name: 'refused-rows.csv', contentType: CSV_TYPE },
      streamCsv(pages(), ','),
    );
    return { rows, file };
  }
}
