import type { Feature } from '@muster/server/service';
import { DashboardController } from './dashboard.controller';

export const dashboard: Feature = { controllers: [DashboardController] };
