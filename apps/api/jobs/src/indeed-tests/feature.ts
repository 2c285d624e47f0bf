import type { Feature } from '@muster/server/service';
import { HealthController } from './health.controller';
import { SendingController } from './sending.controller';
import { ValidatingController } from './validating.controller';

export const indeedTests: Feature = {
  controllers: [HealthController, SendingController, ValidatingController],
};
