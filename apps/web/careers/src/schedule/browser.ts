import { hydrate } from '../shared/hydrate';
import { SchedulePage } from './schedule-page';

hydrate(SchedulePage);
