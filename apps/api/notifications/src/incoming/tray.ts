import { events, type TrayReason } from '@muster/contracts';
import { companyCollection, type CompanyRecord } from '@muster/server/database';
import { Outbox } from '@muster/server/events';
import { found } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { mailContentFields, type MailContent } from '../conversations/message';

export interface TrayRecord extends CompanyRecord, MailContent {
  reason: TrayReason;
  senderName: string;
  occasion: string;
  createdAt: Date;
}

export const trayCollection = companyCollection<TrayRecord>('tray', {
  fields: { ...mailContentFields, reason: String, senderName: String, occasion: String, createdAt: Date },
  indexes: [[{ companyId: 1, createdAt: -1, _id: -1 }]],
});

/** Mail that belongs to no conversation. Call these in a transaction. */
@Injectable()
export class Tray {
  constructor(
    @InjectModel(trayCollection.name) private readonly records: Model<TrayRecord>,
    private readonly outbox: Outbox,
  ) {}

  /** Nobody is told of what a blocked sender writes. */
  async add(item: Omit<TrayRecord, keyof CompanyRecord | 'createdAt'>): Promise<void> {
    await this.records.create({ ...item, createdAt: new Date() });
    await this.outbox.add(events.trayChanged, { hasGrown: item.reason !== 'blocked' }, 0);
  }

  async take(itemId: string): Promise<TrayRecord> {
    const item = found(await this.records.findOneAndDelete({ _id: itemId }).lean(), 'MESSAGE_NOT_FOUND');
    await this.outbox.add(events.trayChanged, { hasGrown: false }, 0);
    return item;
  }
}
