import type { Feature } from '@muster/server/service';
import { CopiesController } from './copies.controller';
import { RecountController } from './counts.controller';
import { FiguresController } from './figures.controller';
import { SearchController } from './search.controller';
import { Tallies } from './tallies';

export const rebuild: Feature = {
  controllers: [CopiesController, SearchController, RecountController, FiguresController],
  providers: [Tallies],
};
