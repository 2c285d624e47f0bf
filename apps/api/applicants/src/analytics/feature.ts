import type { Feature } from '@muster/server/service';
import { BehindController } from './behind.controller';
import { Counting } from './counting';
import { FactFinder } from './facts';
import { entryCollection, tallyCollection } from './ledger';
import { markCollection, Marks } from './marks';
import { ReportsController } from './reports.controller';
import { Selections } from './selections';
import { Sums } from './sums';

export const analytics: Feature = {
  collections: [markCollection, entryCollection, tallyCollection],
  controllers: [ReportsController, BehindController],
  providers: [Marks, Counting, FactFinder, Selections, Sums],
};
