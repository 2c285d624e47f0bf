import type { Feature } from '@muster/server/service';
import { followedCollection, senderCollection } from './records';
import { Reporters } from './reporter';
import { ReportsController } from './reports.controller';
import { Sending } from './sending';
import { StatusReports } from './status-reports';

export const reports: Feature = {
  collections: [followedCollection, senderCollection],
  controllers: [ReportsController],
  providers: [Reporters, Sending, StatusReports],
};
