import type { Feature } from '@muster/server/service';
import { PresenceController } from './bell.controller';
import { SummariesController } from './conversations.controller';

export const rebuild: Feature = { controllers: [SummariesController, PresenceController] };
