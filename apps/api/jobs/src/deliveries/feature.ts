import type { Feature } from '@muster/server/service';
import { DeliveryAddressesController } from './addresses.controller';
import { Deliveries } from './deliveries';
import { deliveryCollection } from './delivery';
import { DeliveryLog, logCollection } from './delivery-log';
import { IndeedDeliveriesController } from './indeed-deliveries.controller';
import { JobTargetDeliveriesController } from './jobtarget-deliveries.controller';
import { QuestionsController } from './questions/questions.controller';

export const deliveries: Feature = {
  collections: [deliveryCollection, logCollection],
  controllers: [
    DeliveryAddressesController,
    IndeedDeliveriesController,
    JobTargetDeliveriesController,
    QuestionsController,
  ],
  providers: [Deliveries, DeliveryLog],
};
