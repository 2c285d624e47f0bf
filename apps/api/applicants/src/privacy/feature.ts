import type { Feature } from '@muster/server/service';
import { CandidateRemoval } from './candidate-removal';
import { ConfirmationsController } from './confirmations.controller';
import { ErasedPeople, erasedPeopleCollection, saltCollection } from './erased-people';
import { Eraser } from './eraser';
import { erasedFileCollection, erasureCollection } from './erasure';
import { holdCollection } from './holds';
import { People } from './people';
import { Policies, policyCollection } from './policies';

export const privacy: Feature = {
  collections: [
    erasedPeopleCollection,
    saltCollection,
    erasureCollection,
    erasedFileCollection,
    holdCollection,
    policyCollection,
  ],
  controllers: [ConfirmationsController],
  providers: [CandidateRemoval, ErasedPeople, Eraser, People, Policies],
};
