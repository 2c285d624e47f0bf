import type { Feature } from '@muster/server/service';
import { WritingController } from './writing.controller';

export const writing: Feature = { controllers: [WritingController] };
