import { runService } from '@muster/server/service';
import { CompanyCopy } from './jobs/company-copy';
import { EditingController } from './jobs/editing.controller';
import { jobCollection } from './jobs/job';
import { ReadingController } from './jobs/reading.controller';

runService({
  name: 'jobs',
  collections: [jobCollection],
  migrations: [],
  controllers: [EditingController, ReadingController],
  providers: [CompanyCopy],
});
