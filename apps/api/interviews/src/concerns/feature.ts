import type { Feature } from '@muster/server/service';
import { concernCollection, Concerns } from './concerns';
import { ConcernsController } from './concerns.controller';
import { Departures } from './departures';

export const concerns: Feature = {
  collections: [concernCollection],
  controllers: [ConcernsController],
  providers: [Concerns, Departures],
};
