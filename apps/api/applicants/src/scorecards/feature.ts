import type { Feature } from '@muster/server/service';
import { FormsController } from './forms.controller';
import { formCollection, scorecardCollection } from './scorecard';
import { ScorecardsController } from './scorecards.controller';

export const scorecards: Feature = {
  collections: [formCollection, scorecardCollection],
  controllers: [FormsController, ScorecardsController],
};
