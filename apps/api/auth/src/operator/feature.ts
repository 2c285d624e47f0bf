import type { Feature } from '@muster/server/service';
import { OperatorController } from './operator.controller';

export const operator: Feature = { controllers: [OperatorController] };
