import type { Feature } from '@muster/server/service';
import { Mailer } from './mailer';
import { ReachController } from './reach.controller';

export const mail: Feature = { controllers: [ReachController], providers: [Mailer] };
