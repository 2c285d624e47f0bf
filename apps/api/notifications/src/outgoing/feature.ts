import type { Feature } from '@muster/server/service';
import { Composer } from './composer';
import { Deliveries } from './deliveries';
import { Drafts } from './drafts';
import { Gate, hourCollection } from './gate';
import { mailingCollection, Mailings } from './mailings';
import { MailingsController } from './mailings.controller';
import { Outgoing } from './outgoing';
import { Premises } from './premises';
import { SendingController } from './sending.controller';

export const outgoing: Feature = {
  collections: [hourCollection, mailingCollection],
  controllers: [SendingController, MailingsController],
  providers: [Composer, Deliveries, Drafts, Gate, Mailings, Outgoing, Premises],
};
