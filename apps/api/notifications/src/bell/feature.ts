import type { Feature } from '@muster/server/service';
import { Bell } from './bell';
import { BellController } from './bell.controller';
import { Details } from './details';
import { Groups } from './groups';
import { beginningCollection, Listeners } from './listeners';
import { happeningCollection, notificationCollection } from './news';
import { Sight } from './sight';
import { Telling } from './telling';

export const bell: Feature = {
  collections: [beginningCollection, happeningCollection, notificationCollection],
  controllers: [BellController],
  providers: [Bell, Details, Groups, Listeners, Sight, Telling],
};
