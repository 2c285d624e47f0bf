import type { Feature } from '@muster/server/service';
import {
  fairnessSettingsCollection,
  selfIdentificationCollection,
  SelfIdentifications,
} from './self-identifications';
import { FairnessSettingsController } from './settings.controller';

export const fairness: Feature = {
  collections: [fairnessSettingsCollection, selfIdentificationCollection],
  controllers: [FairnessSettingsController],
  providers: [SelfIdentifications],
};
