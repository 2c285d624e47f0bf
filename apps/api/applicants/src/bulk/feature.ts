import type { Feature } from '@muster/server/service';
import { bulkCollection } from './bulk-action';
import { BulkRunner } from './bulk-runner';
import { BulkController } from './bulk.controller';
import { SheetController } from './sheet.controller';
import { Steps } from './steps';

export const bulk: Feature = {
  collections: [bulkCollection],
  controllers: [SheetController, BulkController],
  providers: [BulkRunner, Steps],
};
