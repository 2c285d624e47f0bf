import type { Feature } from '@muster/server/service';
import { jobCopyCollection, JobCopies } from './job-copies';
import { StageFollower } from './stage-follower';

export const jobs: Feature = { collections: [jobCopyCollection], providers: [JobCopies, StageFollower] };
