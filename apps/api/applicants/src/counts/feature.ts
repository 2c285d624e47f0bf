import type { Feature } from '@muster/server/service';
import { jobCountsCollection, Counts } from './counts';
import { CountsController } from './counts.controller';

export const counts: Feature = {
  collections: [jobCountsCollection],
  controllers: [CountsController],
  providers: [Counts],
};
