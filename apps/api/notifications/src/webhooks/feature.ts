import type { Feature } from '@muster/server/service';
import { WebhookDeliveries } from './deliveries';
import { deliveryCollection } from './delivery';
import { WebhookListeners } from './listeners';
import { WebhookLogController } from './log.controller';
import { WebhookSender } from './sender';
import { SlackMessages } from './slack';
import { webhookCollection } from './webhook';
import { WebhooksController } from './webhooks.controller';

export const webhooks: Feature = {
  collections: [webhookCollection, deliveryCollection],
  controllers: [WebhooksController, WebhookLogController],
  providers: [SlackMessages, WebhookDeliveries, WebhookListeners, WebhookSender],
};
