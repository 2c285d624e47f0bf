import { api, calls, type ReplyOf, type RequestOf } from '@muster/contracts';
import { findPage, Transactions } from '@muster/server/database';
import { Handles, Rpc } from '@muster/server/rpc';
import { found } from '@muster/server/runtime';
import { DownloadLinks } from '@muster/server/storage';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Attachments } from '../conversations/attachments';
import { Conversations } from '../conversations/conversations';
import { presentAttachment, presentMessage } from '../conversations/message';
import { Tray, trayCollection, type TrayRecord } from './tray';

const { listTray, fileTrayItem, removeTrayItem } = api.messages;

const SEARCHED = ['senderName', 'address', 'subject', 'text'];

@Controller()
export class TrayController {
  constructor(
    @InjectModel(trayCollection.name) private readonly records: Model<TrayRecord>,
    private readonly tray: Tray,
    private readonly conversations: Conversations,
    private readonly attachments: Attachments,
    private readonly transactions: Transactions,
    private readonly links: DownloadLinks,
    private readonly rpc: Rpc,
  ) {}

  @Handles(listTray)
  list({ query }: RequestOf<typeof listTray>): Promise<ReplyOf<typeof listTray>> {
    // Only letters and digits, which mean nothing in a pattern. A tray is small, so it needs no index of words.
    const words = (query.search?.match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => ({
      $or: SEARCHED.map((field) => ({ [field]: new RegExp(word, 'i') })),
    }));
    return findPage(this.records, query, {
      filter: words.length > 0 ? { $and: words } : {},
      order: { field: 'createdAt', direction: -1 },
      present: (item) => ({
        ...item,
        attachments: item.attachments.map((one) => presentAttachment(one, this.links)),
        createdAt: item.createdAt.toISOString(),
      }),
    });
  }

  @Handles(fileTrayItem)
  async file({ params, body }: RequestOf<typeof fileTrayItem>): Promise<ReplyOf<typeof fileTrayItem>> {
    const applicant = found(await this.rpc.ask(calls.applicants.findApplicant, body), 'APPLICANT_NOT_FOUND');
    const message = await this.transactions.run(async () =>
      this.conversations.receive(applicant, { ...(await this.tray.take(params.itemId)), origin: 'mail' }),
    );
    return { data: presentMessage(message, this.links) };
  }

  @Handles(removeTrayItem)
  async remove({ params }: RequestOf<typeof removeTrayItem>): Promise<ReplyOf<typeof removeTrayItem>> {
    await this.transactions.run(async () =>
      this.attachments.release((await this.tray.take(params.itemId)).attachments),
    );
    return { message: 'The mail has been deleted' };
  }
}
