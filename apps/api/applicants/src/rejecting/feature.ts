import type { Feature } from '@muster/server/service';
import { Rejections } from './rejections';
import { rejectionSettingsCollection } from './settings';
import { RejectionsController } from './rejections.controller';

export const rejecting: Feature = {
  collections: [rejectionSettingsCollection],
  controllers: [RejectionsController],
  providers: [Rejections],
};
