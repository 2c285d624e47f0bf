import type { Feature } from '@muster/server/service';
import { feedCollection, Feeds } from './feeds';
import { FeedsController } from './feeds.controller';

export const feeds: Feature = {
  collections: [feedCollection],
  controllers: [FeedsController],
  providers: [Feeds],
};
