import type { Feature } from '@muster/server/service';
import { bucketCollection, dayCollection, sourceTotalCollection, totalCollection, Traffic } from './traffic';
import { TrafficController } from './traffic.controller';
import { VisitsController } from './visits.controller';

export const traffic: Feature = {
  collections: [totalCollection, sourceTotalCollection, bucketCollection, dayCollection],
  controllers: [TrafficController, VisitsController],
  providers: [Traffic],
};
