import { z } from 'zod';
import { admins } from '../core/access';
import { acknowledgement, data, paged, pageQuery } from '../core/answers';
import { endpoint } from '../core/endpoint';
import { blankable, flag, id, instant, pathId, requiredText } from '../core/fields';
import { WEBHOOK_DELIVERY_STATES, WEBHOOK_EVENTS, WEBHOOK_FAILURES, WEBHOOK_FORMATS } from '../plain';

const webhook = z
  .object({
    _id: id,
    name: z.string(),
    url: z.string(),
    format: z.enum(WEBHOOK_FORMATS),
    events: z.array(z.enum(WEBHOOK_EVENTS)),
    state: z
      .enum(['on', 'off', 'gone'])
      .describe('`gone`: it answered 410, and is off until switched on again'),
    failingSince: instant.optional().describe('No attempt has succeeded since'),
    oldSecretUntil: instant.optional().describe('Until then, messages are signed with the last secret too'),
    createdAt: instant,
  })
  .meta({ id: 'Webhook' });
export type Webhook = z.output<typeof webhook>;

const withSecret = webhook.extend({ secret: z.string().describe('Shown only this once') });

const webhookDelivery = z
  .object({
    _id: id.describe('The `webhook-id` header'),
    payload: z.object({
      type: z.enum([...WEBHOOK_EVENTS, 'webhook.test']),
      timestamp: instant,
      data: z.record(z.string(), z.union([z.string(), z.array(z.string())])),
    }),
    state: z.enum(WEBHOOK_DELIVERY_STATES),
    attempts: z
      .array(
        z.object({
          at: instant,
          milliseconds: z.int(),
          status: z.int().optional(),
          failure: z.enum(WEBHOOK_FAILURES).optional().describe('Where there was no answer'),
        }),
      )
      .describe('The last 20, oldest first'),
    nextAttemptAt: instant.optional(),
    createdAt: instant,
  })
  .meta({ id: 'WebhookDelivery' });
export type WebhookDelivery = z.output<typeof webhookDelivery>;

const fields = z.object({
  name: requiredText(80),
  url: requiredText(2000).refine(
    (url) => /^https?:\/\/\S+$/i.test(url) && URL.canParse(url),
    'Expected a link that starts with http:// or https://',
  ),
  events: z
    .array(z.enum(WEBHOOK_EVENTS))
    .min(1)
    .overwrite((events) => [...new Set(events)]),
  format: z.enum(WEBHOOK_FORMATS),
});

const params = z.object({ webhookId: pathId });

export const list = endpoint({
  id: 'notifications.listWebhooks',
  method: 'GET',
  path: '/webhooks',
  summary: 'The company’s webhooks, oldest first',
  access: admins,
  output: data(z.array(webhook)),
});

export const create = endpoint({
  id: 'notifications.createWebhook',
  method: 'POST',
  path: '/webhooks',
  summary: 'Have events sent to an address from now on. Slack’s messages are in the language of this request',
  access: admins,
  body: fields.extend({ format: fields.shape.format.default('standard') }),
  status: 201,
  output: data(withSecret),
});

export const update = endpoint({
  id: 'notifications.updateWebhook',
  method: 'PUT',
  path: '/webhooks/:webhookId',
  summary: 'Change a webhook, or switch it on or off',
  access: admins,
  params,
  body: fields.extend({ state: z.enum(['on', 'off']) }).partial(),
  output: data(webhook),
});

export const remove = endpoint({
  id: 'notifications.removeWebhook',
  method: 'DELETE',
  path: '/webhooks/:webhookId',
  summary: 'Delete a webhook. What it is still owed is not sent',
  access: admins,
  params,
  output: acknowledgement,
});

export const rotate = endpoint({
  id: 'notifications.rotateWebhookSecret',
  method: 'POST',
  path: '/webhooks/:webhookId/secret',
  summary: 'Make a new secret. For a day, messages are signed with the last one too',
  access: admins,
  params,
  body: z.object({ endOldNow: flag.default(false).describe('For a secret that has leaked') }),
  output: data(withSecret),
});

export const sendTest = endpoint({
  id: 'notifications.testWebhook',
  method: 'POST',
  path: '/webhooks/:webhookId/test',
  summary: 'Send a `webhook.test` message, once',
  access: admins,
  params,
  output: data(webhookDelivery),
});

export const listDeliveries = endpoint({
  id: 'notifications.listWebhookDeliveries',
  method: 'GET',
  path: '/webhooks/:webhookId/deliveries',
  summary: 'The last 30 days’ messages with their attempts, newest first',
  access: admins,
  params,
  query: pageQuery.extend({ state: blankable(z.enum(WEBHOOK_DELIVERY_STATES)) }),
  output: paged(webhookDelivery),
});

export const replay = endpoint({
  id: 'notifications.replayWebhookDelivery',
  method: 'POST',
  path: '/webhooks/:webhookId/deliveries/:deliveryId/replay',
  summary: 'Send a message again now, under the same id',
  access: admins,
  params: params.extend({ deliveryId: pathId }),
  output: data(webhookDelivery),
});

export const replayFailed = endpoint({
  id: 'notifications.replayFailedWebhooks',
  method: 'POST',
  path: '/webhooks/:webhookId/replay',
  summary: 'Send every failed message again',
  access: admins,
  params,
  output: data(z.object({ count: z.int() })),
});
