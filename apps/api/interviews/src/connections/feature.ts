import type { Feature } from '@muster/server/service';
import { connectionCollection } from './connection';
import { ConnectionsController } from './connections.controller';
import { ExternalCalendars } from './external-calendars';
import { IcsReaders } from './ics/readers';
import { Readings } from './readings';
import { Upkeep } from './upkeep';

export const connections: Feature = {
  collections: [connectionCollection],
  controllers: [ConnectionsController],
  providers: [ExternalCalendars, IcsReaders, Readings, Upkeep],
};
