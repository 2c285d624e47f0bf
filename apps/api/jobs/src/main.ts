import { FILE_REMOVER } from '@muster/server/database';
import { runService } from '@muster/server/service';
import { FileStore } from '@muster/server/storage';
import { TasksModule } from '@muster/server/tasks';
import { boards } from './boards/feature';
import { BoardController } from './careers/board.controller';
import { previewCollection, PreviewController } from './careers/preview.controller';
import { dashboard } from './dashboard/feature';
import { deliveries } from './deliveries/feature';
import { employerCollection } from './employer/employer';
import { EmployerController } from './employer/employer.controller';
import { Employers } from './employer/employers';
import { feeds } from './feeds/feature';
import { indeed } from './indeed/feature';
import { indeedTests } from './indeed-tests/feature';
import { Editing } from './jobs/editing';
import { EditingController } from './jobs/editing.controller';
import { ImportingController } from './jobs/importing.controller';
import { jobCollection } from './jobs/job';
import { Jobs } from './jobs/jobs';
import { ReadingController } from './jobs/reading.controller';
import { jobTargetFeature } from './jobtarget/feature';
import { postings } from './postings/feature';
import { privacy } from './privacy/feature';
import { providers } from './providers/feature';
import { rebuild } from './rebuild/feature';
import { reports } from './reports/feature';
import { results } from './results/feature';
import { dateEveryHire } from './results/migration';
import { sumEveryDay } from './traffic/migration';
import {
  bucketCollection,
  dayCollection,
  sourceTotalCollection,
  totalCollection,
  Traffic,
} from './traffic/traffic';
import { TrafficController } from './traffic/traffic.controller';
import { VisitsController } from './traffic/visits.controller';
import { WritingController } from './writing/writing.controller';

runService({
  name: 'jobs',
  collections: [
    jobCollection,
    employerCollection,
    previewCollection,
    totalCollection,
    sourceTotalCollection,
    bucketCollection,
    dayCollection,
  ],
  migrations: [dateEveryHire, sumEveryDay],
  imports: [TasksModule],
  features: [
    boards,
    dashboard,
    deliveries,
    feeds,
    indeed,
    indeedTests,
    jobTargetFeature,
    postings,
    providers,
    privacy,
    rebuild,
    reports,
    results,
  ],
  controllers: [
    EditingController,
    ImportingController,
    ReadingController,
    EmployerController,
    BoardController,
    PreviewController,
    TrafficController,
    VisitsController,
    WritingController,
  ],
  providers: [
    Jobs,
    Editing,
    Employers,
    Traffic,
    FileStore,
    { provide: FILE_REMOVER, useExisting: FileStore },
  ],
});
