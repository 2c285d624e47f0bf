import type { Feature } from '@muster/server/service';
import { Arrangements } from './arrangements';
import { AutomaticOffers, highScorerCollection } from './automatic-offers';
import { Nudges } from './nudges';
import { offerCollection } from './offer';
import { Offers } from './offers';
import { OffersController } from './offers.controller';

export const offers: Feature = {
  collections: [offerCollection, highScorerCollection],
  controllers: [OffersController, AutomaticOffers],
  providers: [Arrangements, Offers, Nudges],
};
