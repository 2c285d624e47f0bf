import type { Feature } from '@muster/server/service';
import { rejectionSettingsCollection, Rejections } from './rejections';
import { RejectionsController } from './rejections.controller';

export const rejecting: Feature = {
  collections: [rejectionSettingsCollection],
  controllers: [RejectionsController],
  providers: [Rejections],
};
