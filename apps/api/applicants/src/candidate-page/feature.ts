import type { Feature } from '@muster/server/service';
import { CandidatePageController } from './candidate-page.controller';
import { Choices } from './choices';

export const candidatePage: Feature = { controllers: [CandidatePageController], providers: [Choices] };
