import type { Feature } from '@muster/server/service';
import { VideoLinks } from './video-links';
import { zoomAccountCollection, ZoomAccounts } from './zoom-accounts';
import { ZoomMeetings } from './zoom-meetings';
import { ZoomController } from './zoom.controller';

export const video: Feature = {
  collections: [zoomAccountCollection],
  controllers: [ZoomController],
  providers: [VideoLinks, ZoomAccounts, ZoomMeetings],
};
