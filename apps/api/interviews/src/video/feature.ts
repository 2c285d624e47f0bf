import type { Feature } from '@muster/server/service';
import { VideoLinks } from './video-links';

export const video: Feature = {
  providers: [VideoLinks],
};
