import type { Feature } from '@muster/server/service';
import { bandCollection, Sieve, sieveCollection } from './sieve';
import { SieveUpkeep } from './sieve-upkeep';

export const search: Feature = {
  collections: [sieveCollection, bandCollection],
  providers: [Sieve, SieveUpkeep],
};
