import type { Feature } from '@muster/server/service';
import { PrivacyController } from './privacy.controller';

export const privacy: Feature = { controllers: [PrivacyController] };
