import { setTimeout as sleep } from 'node:timers/promises';
import { companyCollection, isDuplicateKey, type CompanyRecord } from '@muster/server/database';
import { currentCompanyId, digestOf, settings } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { ProviderError } from '../providers/provider-error';
import { ifRejected, JobTargetClient, Rejection, type Caller } from './client';
import { CONFLICT, GONE, NAME, UNSUPPORTED, type Entry, type Identity } from './protocol';

/** Longer than the calls of one registration together. */
const BUSY_MS = 75_000;
const WAIT_FOR_OTHER_MS = 12_000;
const POLL_MS = 100;

/** What JobTarget calls a company, a member or a job, under one partner account. */
export interface LinkRecord extends CompanyRecord {
  externalId?: string;
  /** Of the details that JobTarget has. */
  digest?: string;
  /** It was sent before, so JobTarget may have it even if we know no id. */
  wasSent?: boolean;
  busyUntil?: Date;
  /** A member's address as JobTarget knows it. */
  email?: string;
  /** For a job: the member in whose name it is managed, who may have left since. */
  ownerId?: string;
  /** For a job: only the check with the latest turn acts. */
  turn?: number;
}

export const linkCollection = companyCollection<LinkRecord>('jobtarget_links', {
  fields: {
    externalId: String,
    digest: String,
    wasSent: Boolean,
    busyUntil: Date,
    email: String,
    ownerId: String,
    turn: Number,
  },
  indexes: [[{ companyId: 1 }]],
});

/** Another client id, or another host, is another account. A new secret is not. */
export const accountOf = (clientId: string): string =>
  digestOf(`${settings().JOBTARGET_API_URL} ${clientId}`).slice(0, 16);

export const linkId = (clientId: string, subject: 'company' | `${'user' | 'job'}:${string}`): string =>
  `${currentCompanyId()}:${accountOf(clientId)}:${subject}`;

/** Registers each thing with JobTarget once, however many ask at a time and on whichever replica. */
@Injectable()
export class Links {
  constructor(
    @InjectModel(linkCollection.name) private readonly records: Model<LinkRecord>,
    private readonly client: JobTargetClient,
  ) {}

  find(_id: string): Promise<LinkRecord | null> {
    return this.records.findById(_id).lean();
  }

  async identityOf(clientId: string, userId: string): Promise<Identity | undefined> {
    const companyId = (await this.find(linkId(clientId, 'company')))?.externalId;
    const email = (await this.find(linkId(clientId, `user:${userId}`)))?.email;
    return companyId && email ? { email, companyId } : undefined;
  }

  /** Gives JobTarget's id, once it has these details. `always` sends them even if they have not changed. */
  async register(
    _id: string,
    caller: Caller,
    entry: Entry,
    { always = false, ...notes }: Pick<LinkRecord, 'email' | 'ownerId'> & { always?: boolean } = {},
  ): Promise<string> {
    const digest = digestOf(JSON.stringify(entry.details));
    const currentId = (link: LinkRecord | null): string | undefined =>
      !always && link?.digest === digest ? link.externalId : undefined;
    const known = currentId(await this.find(_id));
    if (known) return known;

    const link = await this.claim(_id);
    try {
      const externalId = currentId(link) ?? (await this.send(link, caller, entry, notes.ownerId));
      await this.records.updateOne({ _id }, { externalId, digest, ...notes });
      return externalId;
    } finally {
      await this.records.updateOne({ _id, busyUntil: link.busyUntil }, { $unset: { busyUntil: 1 } });
    }
  }

  private async claim(_id: string): Promise<LinkRecord> {
    for (const deadline = Date.now() + WAIT_FOR_OTHER_MS; Date.now() < deadline; await sleep(POLL_MS)) {
      try {
        return await this.records
          .findOneAndUpdate(
            { _id, busyUntil: { $not: { $gt: new Date() } } },
            { busyUntil: new Date(Date.now() + BUSY_MS) },
            { upsert: true, returnDocument: 'after' },
          )
          .lean()
          .orFail();
      } catch (error) {
        if (!isDuplicateKey(error)) throw error;
      }
    }
    throw new ProviderError('unreachable', `${NAME} has not yet answered an earlier call`);
  }

  private async send(link: LinkRecord, caller: Caller, entry: Entry, ownerId?: string): Promise<string> {
    const lookUp = (): Promise<string | undefined> =>
      this.client.send(caller, entry.find).catch(ifRejected(UNSUPPORTED, () => undefined));
    const update = async (id: string | undefined): Promise<string | undefined> =>
      id &&
      this.client.send(caller, entry.update(id)).then(
        () => id,
        ifRejected(GONE, () => undefined),
      );

    // Creating is no upsert, so what an unanswered call may have made is looked for first.
    const updated =
      (await update(link.externalId)) ?? (link.wasSent ? await update(await lookUp()) : undefined);
    if (updated) return updated;
    await this.records.updateOne({ _id: link._id }, { wasSent: true, ownerId });
    return this.client.send(caller, entry.create).catch(async (error: unknown) => {
      // Only what carries our own id is adopted: a user of the same address may be another company's.
      const adopted =
        error instanceof Rejection && error.status === CONFLICT && (await update(await lookUp()));
      if (!adopted) throw error;
      return adopted;
    });
  }
}
