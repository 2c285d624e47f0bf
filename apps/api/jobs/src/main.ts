import { FILE_REMOVER } from '@muster/server/database';
import { runService } from '@muster/server/service';
import { FileStore } from '@muster/server/storage';
import { TasksModule } from '@muster/server/tasks';
import { boards } from './boards/feature';
import { careers } from './careers/feature';
import { dashboard } from './dashboard/feature';
import { deliveries } from './deliveries/feature';
import { employer } from './employer/feature';
import { feeds } from './feeds/feature';
import { indeed } from './indeed/feature';
import { indeedTests } from './indeed-tests/feature';
import { jobs } from './jobs/feature';
import { jobTargetFeature } from './jobtarget/feature';
import { postings } from './postings/feature';
import { privacy } from './privacy/feature';
import { providers } from './providers/feature';
import { rebuild } from './rebuild/feature';
import { reports } from './reports/feature';
import { results } from './results/feature';
import { dateEveryHire } from './results/migration';
import { traffic } from './traffic/feature';
import { sumEveryDay } from './traffic/migration';
import { writing } from './writing/feature';

runService({
  name: 'jobs',
  migrations: [dateEveryHire, sumEveryDay],
  imports: [TasksModule],
  features: [
    boards,
    careers,
    dashboard,
    deliveries,
    employer,
    feeds,
    indeed,
    indeedTests,
    jobTargetFeature,
    jobs,
    postings,
    privacy,
    providers,
    rebuild,
    reports,
    results,
    traffic,
    writing,
  ],
  providers: [FileStore, { provide: FILE_REMOVER, useExisting: FileStore }],
});
