import type { Feature } from '@muster/server/service';
import { feedCollection } from './feed';
import { FeedsController } from './feeds.controller';

export const feeds: Feature = { collections: [feedCollection], controllers: [FeedsController] };
