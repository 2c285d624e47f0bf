import type { Feature } from '@muster/server/service';
import { CalendarController } from './calendar.controller';
import { Diaries } from './diaries';
import { interviewCollection } from './interview';
import { Renamings } from './renamings';
import { Revisions } from './revisions';

export const calendar: Feature = {
  collections: [interviewCollection],
  controllers: [CalendarController],
  providers: [Diaries, Renamings, Revisions],
};
