import type { Feature } from '@muster/server/service';
import { Authorizing } from './authorizing';
import { attemptCollection, connectionCollection } from './connection';
import { Connections } from './connections';
import { Dispositions } from './dispositions';
import { IndeedGraphql } from './graphql';
import { IndeedController } from './indeed.controller';
import { JobSync } from './job-sync';
import { Refreshing } from './refreshing';

export const indeed: Feature = {
  collections: [connectionCollection, attemptCollection],
  controllers: [IndeedController],
  providers: [Connections, Authorizing, Refreshing, IndeedGraphql, JobSync, Dispositions],
};
