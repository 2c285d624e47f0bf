import type { Feature } from '@muster/server/service';
import { noticeCollection, Notices } from './notices';
import { NoticesController } from './notices.controller';

export const notices: Feature = {
  collections: [noticeCollection],
  controllers: [NoticesController],
  providers: [Notices],
};
