import type { Feature } from '@muster/server/service';
import { ApplyingController } from './applying.controller';
import { candidateCollection } from './candidate';
import { DeliveredController, takenCollection } from './delivered.controller';
import { Intake } from './intake';
import { PrefillController } from './prefill.controller';

export const applying: Feature = {
  collections: [candidateCollection, takenCollection],
  controllers: [ApplyingController, DeliveredController, PrefillController],
  providers: [Intake],
};
