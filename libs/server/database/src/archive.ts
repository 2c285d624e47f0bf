import type { archiveContentsOf, archiveRecordsOf, InputOf, ReplyOf } from '@muster/contracts';
import { currentCompanyId, found, unseal } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectConnection } from '@nestjs/mongoose';
import mongoose, { type Connection, type mongo } from 'mongoose';
import { ownershipByCollection, type Archiving } from './collection';
import { schemaVersionOf } from './migrations';

type Contents = ReplyOf<ReturnType<typeof archiveContentsOf>>;
type RecordsCall = ReturnType<typeof archiveRecordsOf>;
type Stored = { _id: string } & mongo.Document;

const PAGE_SIZE = 500;
/** Well within what NATS carries, even with every character escaped again. */
const PAGE_CHARACTERS = 1_000_000;

const valueAt = (record: unknown, path: string): unknown =>
  path.split('.').reduce((value, name) => (value as Record<string, unknown> | undefined)?.[name], record);

function filesOf(record: Stored, keyFields: (string | undefined)[]): ReplyOf<RecordsCall>['files'] {
  return keyFields.flatMap((field) => {
    const key = field && valueAt(record, field);
    if (!field || typeof key !== 'string') return [];
    // Only images are known by their key alone.
    const name = field.endsWith('.key') ? valueAt(record, field.replace(/key$/, 'name')) : 'image.webp';
    return { key, name: String(name ?? '') };
  });
}

function lineOf(record: Stored, { sealed = [] }: Archiving): string {
  for (const field of sealed) if (record[field]) record[field] = unseal(String(record[field]), record._id);
  return mongoose.mongo.BSON.EJSON.stringify(record, { relaxed: true });
}

/** This service's part of the current company's archive: every collection that does not say otherwise. */
@Injectable()
export class Archive {
  constructor(@InjectConnection() private readonly connection: Connection) {}

  async contents(): Promise<Contents> {
    const collections = [...ownershipByCollection].flatMap(([name, { companyField, archive = {} }]) =>
      archive ? { name, companyField, sealed: archive.sealed ?? [] } : [],
    );
    return {
      schemaVersion: await schemaVersionOf(this.connection.getClient().db(this.connection.name)),
      collections: collections as Contents['collections'],
    };
  }

  async records({ collection, after }: InputOf<RecordsCall>): Promise<ReplyOf<RecordsCall>> {
    const {
      companyField,
      fileField,
      archive = {},
    } = found(ownershipByCollection.get(collection), 'NOT_FOUND');
    const archiving = found(archive || undefined, 'NOT_FOUND');
    const stored = this.connection.collection<Stored>(collection);
    const owned = { [companyField]: currentCompanyId() };

    // No index has a company's records in order. A few are quickly sorted, and many are quickly met by reading in order.
    const isMany = (await stored.countDocuments(owned, { limit: PAGE_SIZE })) === PAGE_SIZE;
    const cursor = stored.find(
      { ...owned, _id: { $gt: after } },
      {
        sort: { _id: 1 },
        limit: PAGE_SIZE,
        batchSize: 100,
        projection: Object.fromEntries((archiving.omit ?? []).map((field) => [field, 0])),
        ...(isMany && { hint: { _id: 1 } }),
      },
    );

    const page: ReplyOf<RecordsCall> = { lines: [], files: [], next: null };
    let characters = 0;
    for await (const record of cursor) {
      const line = lineOf(record, archiving);
      page.files.push(...filesOf(record, [fileField, archiving.fileField]));
      characters += line.length;
      if (page.lines.push(line) === PAGE_SIZE || characters > PAGE_CHARACTERS)
        return { ...page, next: record._id };
    }
    return page;
  }
}
