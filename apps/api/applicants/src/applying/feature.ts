import type { Feature } from '@muster/server/service';
import { ApplyingController } from './applying.controller';
import { candidateCollection } from './candidate';
import { Intake } from './intake';
import { PrefillController } from './prefill.controller';

export const applying: Feature = {
  collections: [candidateCollection],
  controllers: [ApplyingController, PrefillController],
  providers: [Intake],
};
