import type { Feature } from '@muster/server/service';
import { offerCollection } from './offer';
import { OffersController } from './offers.controller';

export const offers: Feature = { collections: [offerCollection], controllers: [OffersController] };
