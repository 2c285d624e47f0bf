import type { Feature } from '@muster/server/service';
import { RebuildController } from './rebuild.controller';

export const rebuild: Feature = { controllers: [RebuildController] };
