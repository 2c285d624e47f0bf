import type { Feature } from '@muster/server/service';
import { distinctCollection, DuplicatesController } from './duplicates.controller';
import { mergeCollection, MergesController } from './merges.controller';
import { PastCandidatesController } from './past-candidates.controller';
import { TalentPool } from './talent-pool';

export const people: Feature = {
  collections: [mergeCollection, distinctCollection],
  controllers: [MergesController, DuplicatesController, PastCandidatesController],
  providers: [TalentPool],
};
