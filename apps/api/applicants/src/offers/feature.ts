import type { Feature } from '@muster/server/service';
import { offerCollection, OffersController } from './offers.controller';

export const offers: Feature = { collections: [offerCollection], controllers: [OffersController] };
