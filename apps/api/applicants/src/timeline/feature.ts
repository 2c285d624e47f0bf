import type { Feature } from '@muster/server/service';
import { activityCollection, Activity } from './activity';
import { InterviewActivity } from './interview-activity';
import { TimelineController } from './timeline.controller';

export const timeline: Feature = {
  collections: [activityCollection],
  controllers: [TimelineController],
  providers: [Activity, InterviewActivity],
};
