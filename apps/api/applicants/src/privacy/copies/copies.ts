import {
  events,
  PRIVACY_LINK_DAYS,
  type ApplicantPrivacy,
  type Language,
  type StoredFile,
} from '@muster/contracts';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { currentContext, withContext } from '@muster/server/runtime';
import { DownloadLinks, FileStore } from '@muster/server/storage';
import { Performs, Tasks, type Task, type TaskKind } from '@muster/server/tasks';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import { z } from 'zod';
import { addDays } from '../months';
import { applicantIdsOf, People, type Person } from '../people';
import { requestCollection, type RequestRecord } from '../request';
import { Requests } from '../requests';
import { Gathering } from './gathering';
import { Packing } from './packing';

/** For a candidate's request, or for an admin. */
type Reader = { requestId: string; userId?: undefined } | { userId: string; requestId?: undefined };

interface CopyRecord extends CompanyRecord {
  /** The one that it was asked for through comes first. */
  applicantIds: string[];
  requestId?: string;
  userId?: string;
  language: Language;
  state: 'running' | 'done' | 'failed';
  file?: StoredFile;
  createdAt: Date;
  expiresAt: Date;
}

export const copyCollection = companyCollection<CopyRecord>('personal_copies', {
  fields: {
    applicantIds: [String],
    requestId: String,
    userId: String,
    language: String,
    state: String,
    file: Nested,
    createdAt: Date,
    expiresAt: Date,
  },
  applicantField: 'applicantIds',
  fileField: 'file.key',
  indexes: [[{ companyId: 1, applicantIds: 1 }]],
});

const payload = z.object({ copyId: z.string() });
const writeCopy = { queue: 'write-personal-copy', payload, concurrency: 1 } satisfies TaskKind;
const forgetCopy = { queue: 'forget-personal-copy', payload, concurrency: 1 } satisfies TaskKind;

const MAX_ATTEMPTS = 3;

/** Makes a person's copy in the background, and keeps it no longer than it is of use. */
@Injectable()
export class Copies {
  constructor(
    @InjectModel(copyCollection.name) private readonly records: Model<CopyRecord>,
    @InjectModel(requestCollection.name) private readonly asked: Model<RequestRecord>,
    private readonly people: People,
    private readonly requests: Requests,
    private readonly gathering: Gathering,
    private readonly packing: Packing,
    private readonly files: FileStore,
    private readonly links: DownloadLinks,
    private readonly tasks: Tasks,
    private readonly outbox: Outbox,
  ) {}

  /** Call it in a transaction. */
  async begin(person: Person, applicantId: string, reader: Reader): Promise<CopyRecord> {
    const createdAt = new Date();
    const expiresAt = addDays(createdAt, reader.requestId ? PRIVACY_LINK_DAYS : 1);
    const theirs = person.applications.find(({ _id }) => _id === applicantId)?.language;
    const copy = await this.records.create({
      ...reader,
      applicantIds: [...new Set([applicantId, ...applicantIdsOf([person])])],
      language: (reader.userId ? currentContext().language : theirs) ?? theirs,
      state: 'running',
      createdAt,
      expiresAt,
    });
    await this.tasks.schedule(writeCopy, { copyId: copy._id });
    await this.tasks.schedule(forgetCopy, { copyId: copy._id }, expiresAt);
    return copy.toObject();
  }

  latest(filter: QueryFilter<CopyRecord>): Promise<CopyRecord | null> {
    return this.records
      .findOne({ ...filter, expiresAt: { $gt: new Date() } })
      .sort('-createdAt')
      .lean();
  }

  present({ state, file, createdAt }: CopyRecord): NonNullable<ApplicantPrivacy['copy']> {
    return {
      state,
      file: file && { ...file, fileName: file.name, url: this.links.to(file) },
      createdAt: createdAt.toISOString(),
    };
  }

  @Performs(writeCopy)
  async write({ payload: { copyId: _id }, attempt, finish }: Task<typeof writeCopy>): Promise<void> {
    const copy = await this.records.findById(_id).lean();
    if (!copy) return;
    const file = attempt > MAX_ATTEMPTS ? undefined : await this.fileOf(copy);
    await finish(async () => {
      await this.records.updateOne({ _id }, { file, state: file ? 'done' : 'failed' });
      await this.outbox.add(events.privacyChanged, {}, 0);
      const request =
        copy.requestId && (await this.asked.findOne({ _id: copy.requestId, state: 'working' }).lean());
      if (!request) return;
      await this.requests.advance(
        request,
        file ? { state: 'done', closedAt: new Date() } : { state: 'open', hasFailed: true },
      );
      if (file) await this.requests.tell({ ...request, reason: undefined }, 'copy-ready', copy.expiresAt);
    });
    // Another attempt may have got there first, or an erasure.
    if (file && !(await this.records.exists({ _id, 'file.key': file.key })))
      await this.files.remove(file.key);
  }

  @Performs(forgetCopy)
  async forget({ payload: { copyId: _id } }: Task<typeof forgetCopy>): Promise<void> {
    const file = (await this.records.findById(_id).lean())?.file;
    if (file) await this.files.remove(file.key);
    await this.records.deleteOne({ _id });
  }

  private fileOf({ applicantIds: [applicantId = ''], userId, language }: CopyRecord): Promise<StoredFile> {
    return withContext({ language }, async () =>
      this.packing.pack(await this.gathering.of(await this.people.own(applicantId), userId), language),
    );
  }
}
