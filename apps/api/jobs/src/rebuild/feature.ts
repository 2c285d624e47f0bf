import type { Feature } from '@muster/server/service';
import { RebuildController } from './rebuild.controller';
import { TrafficTotals } from './traffic-totals';

export const rebuild: Feature = { controllers: [RebuildController], providers: [TrafficTotals] };
