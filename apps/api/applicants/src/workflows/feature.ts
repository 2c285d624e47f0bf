import type { Feature } from '@muster/server/service';
import { Actions } from './actions';
import { ByHandController } from './by-hand.controller';
import { runCollection } from './run';
import { Runner } from './runner';
import { Runs } from './runs';
import { RunsController } from './runs.controller';
import { StageWatch } from './stage-watch';
import { Triggers } from './triggers';
import { workflowCollection } from './workflow';
import { WorkflowsController } from './workflows.controller';

export const workflows: Feature = {
  collections: [workflowCollection, runCollection],
  controllers: [WorkflowsController, RunsController, ByHandController],
  providers: [Triggers, Runs, Runner, Actions, StageWatch],
};
