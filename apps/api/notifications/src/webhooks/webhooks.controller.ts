import {
  api,
  calls,
  WEBHOOK_LIMITS,
  type AuditAction,
  type Device,
  type Member,
  type ReplyOf,
  type RequestOf,
} from '@muster/contracts';
import { newId, Transactions } from '@muster/server/database';
import { Handles, Rpc } from '@muster/server/rpc';
import { found, readersLanguage, Refusal, seal } from '@muster/server/runtime';
import { HOUR_MS } from '@muster/time';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, UpdateQuery } from 'mongoose';
import { newSecret, presentWebhook, webhookCollection, type WebhookRecord } from './webhook';

const { list, create, update, remove, rotate } = api.webhooks;

@Controller()
export class WebhooksController {
  constructor(
    @InjectModel(webhookCollection.name) private readonly webhooks: Model<WebhookRecord>,
    private readonly transactions: Transactions,
    private readonly rpc: Rpc,
  ) {}

  @Handles(list)
  async list(): Promise<ReplyOf<typeof list>> {
    return { data: (await this.webhooks.find().sort({ createdAt: 1 }).lean()).map(presentWebhook) };
  }

  @Handles(create)
  async create({
    body: { url, ...fields },
    ...request
  }: RequestOf<typeof create>): Promise<ReplyOf<typeof create>> {
    const requireRoom = async (): Promise<void> => {
      if ((await this.webhooks.countDocuments()) >= WEBHOOK_LIMITS.webhooks)
        throw new Refusal('TOO_MANY_WEBHOOKS');
    };
    await requireRoom();
    await this.audit('webhook.created', `${fields.name} (${new URL(url).host})`, request);

    const [_id, secret] = [newId(), newSecret()];
    return this.transactions.run(async () => {
      await this.transactions.takeTurn('webhooks');
      await requireRoom();
      const webhook = await this.webhooks.create({
        ...fields,
        _id,
        state: 'on',
        sealedUrl: seal(url, _id),
        sealedSecret: seal(secret, _id),
        language: readersLanguage(),
        createdAt: new Date(),
      });
      return { data: { ...presentWebhook(webhook.toObject()), secret } };
    });
  }

  @Handles(update)
  async update({
    params: { webhookId },
    body: { url, ...fields },
    ...request
  }: RequestOf<typeof update>): Promise<ReplyOf<typeof update>> {
    const before = presentWebhook(await this.get(webhookId));
    const isMoved = url !== undefined && url !== before.url;
    await this.audit('webhook.changed', before.name + (isMoved ? ` (${new URL(url).host})` : ''), request);
    const after = await this.change(webhookId, {
      ...fields,
      ...(isMoved && { sealedUrl: seal(url, webhookId), $unset: { failingSince: true, restsUntil: true } }),
    });
    return { data: presentWebhook(after) };
  }

  /** Its log can no longer be read, and expires by itself. */
  @Handles(remove)
  async remove({
    params: { webhookId },
    ...request
  }: RequestOf<typeof remove>): Promise<ReplyOf<typeof remove>> {
    await this.audit('webhook.deleted', (await this.get(webhookId)).name, request);
    await this.webhooks.deleteOne({ _id: webhookId });
    return { message: 'The webhook is deleted' };
  }

  @Handles(rotate)
  async rotate({
    params: { webhookId },
    body,
    ...request
  }: RequestOf<typeof rotate>): Promise<ReplyOf<typeof rotate>> {
    const { name, sealedSecret } = await this.get(webhookId);
    await this.audit('webhook.secret-rotated', name, request);
    const secret = newSecret();
    const until = new Date(body.endOldNow ? 0 : Date.now() + WEBHOOK_LIMITS.oldSecretHours * HOUR_MS);
    const after = await this.change(webhookId, {
      sealedSecret: seal(secret, webhookId),
      oldSecret: { sealed: sealedSecret, until },
    });
    return { data: { ...presentWebhook(after), secret } };
  }

  private async get(webhookId: string): Promise<WebhookRecord> {
    return found(await this.webhooks.findById(webhookId).lean(), 'WEBHOOK_NOT_FOUND');
  }

  private async change(_id: string, changes: UpdateQuery<WebhookRecord>): Promise<WebhookRecord> {
    return found(
      await this.webhooks.findOneAndUpdate({ _id }, changes, { returnDocument: 'after' }).lean(),
      'WEBHOOK_NOT_FOUND',
    );
  }

  private async audit(
    action: AuditAction,
    subject: string,
    { caller, device }: { caller: Member; device: Device },
  ): Promise<void> {
    await this.rpc.ask(calls.auth.recordAct, {
      action,
      subject,
      userId: caller.userId,
      address: device.address,
    });
  }
}
