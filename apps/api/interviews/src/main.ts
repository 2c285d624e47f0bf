import { runService } from '@muster/server/service';
import { TasksModule } from '@muster/server/tasks';
import { availability } from './availability/feature';
import { booking } from './booking/feature';
import { calendar } from './calendar/feature';
import { concerns } from './concerns/feature';
import { connections } from './connections/feature';
import { dashboard } from './dashboard/feature';
import { feeds } from './feeds/feature';
import { offers } from './offers/feature';
import { privacy } from './privacy/feature';
import { rebuild } from './rebuild/feature';
import { video } from './video/feature';

runService({
  name: 'interviews',
  migrations: [],
  imports: [TasksModule],
  features: [
    availability,
    booking,
    calendar,
    concerns,
    connections,
    dashboard,
    feeds,
    offers,
    privacy,
    rebuild,
    video,
  ],
});
