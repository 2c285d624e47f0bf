import { createHmac, randomBytes } from 'node:crypto';
import type { Language, Webhook } from '@muster/contracts';
import { companyCollection, Nested, type CompanyRecord } from '@muster/server/database';
import { unseal } from '@muster/server/runtime';

export interface WebhookRecord extends CompanyRecord, Pick<Webhook, 'name' | 'format' | 'events' | 'state'> {
  /** An address such as Slack's is itself the permission to post. */
  sealedUrl: string;
  sealedSecret: string;
  oldSecret?: { sealed: string; until: Date };
  language: Language;
  failingSince?: Date;
  /** It did not answer in time, so its other messages wait rather than each hold a worker. */
  restsUntil?: Date;
  createdAt: Date;
}

export const webhookCollection = companyCollection<WebhookRecord>('webhooks', {
  fields: {
    name: String,
    format: String,
    events: [String],
    state: String,
    sealedUrl: String,
    sealedSecret: String,
    oldSecret: Nested,
    language: String,
    failingSince: Date,
    restsUntil: Date,
    createdAt: Date,
  },
  indexes: [[{ companyId: 1, createdAt: 1 }]],
  archive: false,
});

const SECRET_PREFIX = 'whsec_';

export const newSecret = (): string => SECRET_PREFIX + randomBytes(32).toString('base64');

const oldSecretAt = ({ oldSecret }: WebhookRecord, now: Date): WebhookRecord['oldSecret'] =>
  oldSecret && oldSecret.until > now ? oldSecret : undefined;

/** As Standard Webhooks has them, with a signature for each secret that holds. */
export function signedHeaders(
  webhook: WebhookRecord,
  id: string,
  body: string,
  now: Date,
): Record<string, string> {
  const timestamp = String(Math.floor(now.getTime() / 1000));
  const signatures = [webhook.sealedSecret, oldSecretAt(webhook, now)?.sealed ?? []].flat().map((sealed) => {
    const key = Buffer.from(unseal(sealed, webhook._id).slice(SECRET_PREFIX.length), 'base64');
    return `v1,${createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64')}`;
  });
  return { 'webhook-id': id, 'webhook-timestamp': timestamp, 'webhook-signature': signatures.join(' ') };
}

/** Empty once the encryption key has changed, so that the webhook can still be listed and mended. */
export function urlOf({ _id, sealedUrl }: WebhookRecord): string {
  try {
    return unseal(sealedUrl, _id);
  } catch {
    return '';
  }
}

export const presentWebhook = (webhook: WebhookRecord): Webhook => ({
  ...webhook,
  url: urlOf(webhook),
  failingSince: webhook.failingSince?.toISOString(),
  oldSecretUntil: oldSecretAt(webhook, new Date())?.until.toISOString(),
  createdAt: webhook.createdAt.toISOString(),
});
