import type { Feature } from '@muster/server/service';
import { AccountController } from './account.controller';
import { Accounts } from './accounts';
import { Checks } from './checks';
import { JobTargetClient } from './client';
import { Following } from './following';
import { HeldJobs } from './held-jobs';
import { JobController } from './job.controller';
import { linkCollection, Links } from './links';
import { Marketplace } from './marketplace';
import { JobTargetPublisher } from './publisher';
import { JobTargetReporter } from './reporter';
import { Switches, switchesCollection } from './switches';

export const jobTargetFeature: Feature = {
  collections: [linkCollection, switchesCollection],
  controllers: [AccountController, JobController],
  providers: [
    JobTargetClient,
    Links,
    Switches,
    Accounts,
    Following,
    HeldJobs,
    Checks,
    JobTargetPublisher,
    JobTargetReporter,
    Marketplace,
  ],
};
