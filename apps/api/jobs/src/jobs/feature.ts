import type { Feature } from '@muster/server/service';
import { Editing } from './editing';
import { EditingController } from './editing.controller';
import { ImportingController } from './importing.controller';
import { jobCollection } from './job';
import { Jobs } from './jobs';
import { ReadingController } from './reading.controller';

export const jobs: Feature = {
  collections: [jobCollection],
  controllers: [EditingController, ImportingController, ReadingController],
  providers: [Jobs, Editing],
};
