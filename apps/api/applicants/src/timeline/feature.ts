import type { Feature } from '@muster/server/service';
import { activityCollection, Activity } from './activity';

export const timeline: Feature = { collections: [activityCollection], providers: [Activity] };
