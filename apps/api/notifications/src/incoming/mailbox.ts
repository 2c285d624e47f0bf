import { randomUUID } from 'node:crypto';
import { LIMITS } from '@muster/contracts';
import { ifDuplicate, unscopedCollection } from '@muster/server/database';
import { connectTo, folderOf } from '@muster/server/mailbox';
import { digestOf, isOutage, log, Loop, settings } from '@muster/server/runtime';
import { DAY_MS, MINUTE_MS } from '@muster/time';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { ImapFlow } from 'imapflow';
import type { Model } from 'mongoose';
import { Sorting } from './sorting';

/** How far the mailbox has been read, and which replica reads it. */
interface MailboxRecord {
  _id: string;
  reader: string;
  leaseUntil: Date;
  uidValidity?: string;
  lastUid?: number;
  /** Mail from before this is none of Muster's business. */
  since: Date;
  /** How often the next mail has been begun. */
  attempts?: number;
  checkedAt?: Date;
}

export const mailboxCollection = unscopedCollection<MailboxRecord>('mailboxes', {
  fields: {
    reader: String,
    leaseUntil: Date,
    uidValidity: String,
    lastUid: Number,
    since: Date,
    attempts: Number,
    checkedAt: Date,
  },
});

const POLL_MS = 5000;
const LEASE_MS = 30_000;
/** Providers lock an account that signs in wrongly every few seconds. */
const RECONNECT_MS = 30_000;
const FAILING_AFTER_MS = 2 * MINUTE_MS;
const PARTIAL_BYTES = 512 * 1024;
const MOST_ATTEMPTS = 5;

/** Reads the operator's mailbox by UID, so that someone who opens a mail there hides nothing. */
@Injectable()
export class Mailbox implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly loop = new Loop('Reading the mailbox', POLL_MS, () => this.check());
  private readonly reader = randomUUID();
  private client?: ImapFlow;
  private connectAfter = 0;
  private isStopping = false;

  constructor(
    @InjectModel(mailboxCollection.name) private readonly records: Model<MailboxRecord>,
    private readonly sorting: Sorting,
  ) {}

  async status(): Promise<{ state: 'not-configured' | 'working' | 'failing'; checkedAt?: string }> {
    if (!settings().IMAP_URL) return { state: 'not-configured' };
    const checkedAt = (await this.records.findById(this.id).lean())?.checkedAt;
    const isWorking = checkedAt !== undefined && Date.now() - checkedAt.getTime() < FAILING_AFTER_MS;
    return { state: isWorking ? 'working' : 'failing', checkedAt: checkedAt?.toISOString() };
  }

  onApplicationBootstrap(): void {
    if (settings().IMAP_URL) this.loop.start();
  }

  async onModuleDestroy(): Promise<void> {
    this.isStopping = true;
    const stopped = this.loop.stop();
    this.client?.close();
    await stopped;
    this.client?.close();
  }

  private get url(): URL {
    return new URL(settings().IMAP_URL ?? '');
  }

  private get id(): string {
    const { username, host, pathname } = this.url;
    return digestOf(`${username}@${host}${pathname}`);
  }

  /** Null while another replica reads. */
  private lease(changes: Partial<MailboxRecord> = {}): Promise<MailboxRecord | null> {
    const { reader, id: _id } = this;
    return this.records
      .findOneAndUpdate(
        { _id, $or: [{ reader }, { leaseUntil: { $lt: new Date() } }] },
        {
          ...changes,
          reader,
          leaseUntil: new Date(Date.now() + LEASE_MS),
          $setOnInsert: { since: new Date(Date.now() - DAY_MS) },
        },
        { upsert: true, returnDocument: 'after' },
      )
      .lean()
      .catch(ifDuplicate(() => null));
  }

  private async connected(): Promise<ImapFlow> {
    if (this.client?.usable) return this.client;
    if (Date.now() < this.connectAfter) throw new Error('The mailbox refused the last connection');
    this.client?.close();
    this.connectAfter = Date.now() + RECONNECT_MS;
    this.client = await connectTo(this.url);
    this.connectAfter = 0;
    return this.client.on('exists', () => this.loop.wake());
  }

  private async check(): Promise<void> {
    const record = await this.lease();
    if (!record) return this.client?.close();
    const client = await this.connected();
    const folder = client.mailbox || (await client.mailboxOpen(folderOf(this.url)));
    await client.noop();

    // When a server renumbers its mail, what was stored is read again and recognised.
    const uidValidity = String(folder.uidValidity);
    const isSame = record.uidValidity === uidValidity;
    const lastUid = (isSame && record.lastUid) || 0;
    const since = new Date(Math.max(record.since.getTime(), Number(record.checkedAt ?? 0) - 7 * DAY_MS));
    const found = await client.search(lastUid ? { uid: `${lastUid + 1}:*` } : { since }, { uid: true });
    if (!found) throw new Error('The mailbox could not be searched');

    let attempts = (isSame && record.attempts) || 0;
    // "n:*" also finds the last mail, where none is as high as n.
    for (const uid of found.filter((one) => one > lastUid).sort((one, other) => one - other)) {
      // Counted first, so that a mail which kills the process counts too.
      if (
        this.isStopping ||
        !(await this.lease({ uidValidity, ...(!isSame && { lastUid: uid - 1 }), attempts: attempts + 1 }))
      )
        return;
      const isTaken = attempts < MOST_ATTEMPTS && (await this.take(client, uid, attempts));
      if (!isTaken)
        log.warn({ uid }, 'A mail is left in the mailbox, flagged, since no company could take it');
      await client.messageFlagsAdd([uid], [isTaken ? '\\Seen' : '\\Flagged'], { uid: true });
      attempts = 0;
      await this.lease({ lastUid: uid, attempts, checkedAt: new Date() });
    }
    await this.lease({ checkedAt: new Date() });
  }

  private async take(client: ImapFlow, uid: number, attempts: number): Promise<boolean> {
    try {
      const { size = 0 } = (await client.fetchOne(String(uid), { size: true }, { uid: true })) || {};
      const isPartial = size > LIMITS.incomingMailBytes;
      const part = isPartial ? { start: 0, maxLength: PARTIAL_BYTES } : true;
      const { source } = (await client.fetchOne(String(uid), { source: part }, { uid: true })) || {};
      return source !== undefined && (await this.sorting.sort(source, { isPartial }));
    } catch (error) {
      // An outage is no fault of this mail.
      if (isOutage(error) || !client.usable) await this.lease({ attempts });
      throw error;
    }
  }
}
