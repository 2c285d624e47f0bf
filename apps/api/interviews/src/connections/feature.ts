import type { Feature } from '@muster/server/service';
import { ExternalCalendars } from './external-calendars';

export const connections: Feature = {
  providers: [ExternalCalendars],
};
