import type { Feature } from '@muster/server/service';
import { labelCollection, LabelsController, Labels } from './labels';
import { ListingController } from './listing.controller';
import { Lists } from './lists';
import { viewCollection, ViewsController } from './views.controller';

export const listing: Feature = {
  collections: [labelCollection, viewCollection],
  controllers: [ListingController, LabelsController, ViewsController],
  providers: [Lists, Labels],
};
