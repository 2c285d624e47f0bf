import type { Feature } from '@muster/server/service';
import { SecondStep } from './second-step';
import { TwoStepController } from './two-step.controller';

export const twoStep: Feature = { controllers: [TwoStepController], providers: [SecondStep] };
