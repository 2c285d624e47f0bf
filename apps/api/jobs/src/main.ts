import { runService } from '@muster/server/service';
import { BoardController } from './careers/board.controller';
import { previewCollection, PreviewController } from './careers/preview.controller';
import { employerCollection } from './employer/employer';
import { EmployerController } from './employer/employer.controller';
import { Employers } from './employer/employers';
import { EditingController } from './jobs/editing.controller';
import { jobCollection } from './jobs/job';
import { Jobs } from './jobs/jobs';
import { ReadingController } from './jobs/reading.controller';
import { bucketCollection, totalCollection, Traffic } from './traffic/traffic';
import { TrafficController } from './traffic/traffic.controller';
import { VisitsController } from './traffic/visits.controller';
import { WritingController } from './writing/writing.controller';

runService({
  name: 'jobs',
  collections: [jobCollection, employerCollection, previewCollection, totalCollection, bucketCollection],
  migrations: [],
  controllers: [
    EditingController,
    ReadingController,
    EmployerController,
    BoardController,
    PreviewController,
    TrafficController,
    VisitsController,
    WritingController,
  ],
  providers: [Jobs, Employers, Traffic],
});
