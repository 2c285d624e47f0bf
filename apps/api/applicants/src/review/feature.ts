import type { Feature } from '@muster/server/service';
import { AnonymousController } from './anonymous.controller';

export const review: Feature = { controllers: [AnonymousController] };
