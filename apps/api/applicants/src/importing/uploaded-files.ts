import { writeFile } from 'node:fs/promises';
import { calls } from '@muster/contracts';
import { openImportFile, readImport, scratchFile, type Reading, type ReadRow } from '@muster/importing';
import { Rpc } from '@muster/server/rpc';
import { FileStore } from '@muster/server/storage';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Destinations } from './destinations';
import { BATCH_SIZE, draftCollection, type DraftRecord, type ImportRecord } from './import';

/** Keeps a batch of long rows within what one transaction should write. */
const BATCH_CHARACTERS = 2_000_000;

/** Progress is told by batch, and storing a resume takes far longer than a row. */
const BATCH_RESUMES = 10;

export async function* inBatches(rows: AsyncIterable<ReadRow>): AsyncGenerator<ReadRow[]> {
  let [batch, size, resumes]: [ReadRow[], number, number] = [[], 0, 0];
  for await (const row of rows) {
    size += row.cells.reduce((sum, { length }) => sum + length, 0);
    if ('resume' in row && row.resume) resumes++;
    if (batch.push(row) < BATCH_SIZE && size < BATCH_CHARACTERS && resumes < BATCH_RESUMES) continue;
    yield batch;
    [batch, size, resumes] = [[], 0, 0];
  }
  if (batch.length > 0) yield batch;
}

@Injectable()
export class UploadedFiles {
  constructor(
    @InjectModel(draftCollection.name) private readonly drafts: Model<DraftRecord>,
    private readonly files: FileStore,
    private readonly rpc: Rpc,
  ) {}

  /** From a copy on disk, because a ZIP's directory is at its end. */
  async read<T>(
    record: ImportRecord,
    { file, choices }: DraftRecord,
    work: (reading: Reading, destinations: Destinations) => Promise<T>,
  ): Promise<T> {
    const timeZone = choices.timeZone ?? (await this.rpc.ask(calls.auth.currentCompany, {})).timeZone;
    const copy = await scratchFile();
    try {
      await writeFile(copy, (await this.files.open(file.key)).stream);
      const opened = await openImportFile(copy);
      try {
        const reading = await readImport(opened, { ...choices, timeZone });
        return await work(
          reading,
          new Destinations(record, choices, await this.rpc.ask(calls.jobs.outlines, {})),
        );
      } finally {
        await opened.close();
      }
    } finally {
      await copy.close();
    }
  }

  /** The file first, since the draft is all that remembers it. */
  async drop(importId: string): Promise<void> {
    const draft = await this.drafts.findById(importId).select('file').lean();
    if (draft) await this.files.remove(draft.file.key);
    await this.drafts.deleteOne({ _id: importId });
  }
}
