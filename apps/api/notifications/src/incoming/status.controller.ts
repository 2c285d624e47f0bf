import { api, type ReplyOf } from '@muster/contracts';
import { Handles } from '@muster/server/rpc';
import { settings } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { messageCollection, type MessageRecord } from '../conversations/message';
import { jobAddressOf } from '../mail/signed-names';
import { Gate } from '../outgoing/gate';
import { Mailbox } from './mailbox';

const { status } = api.messages;

@Controller()
export class StatusController {
  constructor(
    @InjectModel(messageCollection.name) private readonly messages: Model<MessageRecord>,
    private readonly gate: Gate,
    private readonly mailbox: Mailbox,
  ) {}

  @Handles(status)
  async get(): Promise<ReplyOf<typeof status>> {
    const [awaitsVerification, held, mailbox] = await Promise.all([
      this.gate.awaitsVerification(),
      this.messages.countDocuments({ status: 'held', 'problem.code': { $in: ['unverified', 'cap'] } }),
      this.mailbox.status(),
    ]);
    const jobAddress = jobAddressOf('{jobId}') ?? null;
    return { data: { awaitsVerification, held, hourlyCap: settings().MAIL_PER_HOUR, mailbox, jobAddress } };
  }
}
