import type { Feature } from '@muster/server/service';
import { InterviewCopies, interviewCopyCollection } from './interview-copies';

export const interviews: Feature = { collections: [interviewCopyCollection], providers: [InterviewCopies] };
