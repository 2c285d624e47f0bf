import { FILE_REMOVER } from '@muster/server/database';
import { runService } from '@muster/server/service';
import { DownloadLinks, FileStore } from '@muster/server/storage';
import { TasksModule } from '@muster/server/tasks';
import { applicantCollection, submissionCollection } from './applicant/applicant';
import { ApplicantController } from './applicant/applicant.controller';
import { Statuses } from './applicant/statuses';
import { ApplyingController } from './applying/applying.controller';
import { candidateCollection } from './applying/candidate';
import { PrefillController } from './applying/prefill.controller';
import { CandidatePageController } from './candidate-page/candidate-page.controller';
import { Choices } from './candidate-page/choices';
import { CountsController, jobCountsCollection } from './counts/counts.controller';
import { JobCopies, jobCopyCollection } from './jobs/job-copies';
import { StageFollower } from './jobs/stage-follower';
import { ListingController } from './listing/listing.controller';
import { rescoringCollection, RescoringController } from './screening/rescoring.controller';
import { Scores } from './screening/scores';
import { ScreenerPool } from './screening/screener-pool';
import { Screening } from './screening/screening';

runService({
  name: 'applicants',
  collections: [
    applicantCollection,
    submissionCollection,
    candidateCollection,
    jobCopyCollection,
    jobCountsCollection,
    rescoringCollection,
  ],
  migrations: [],
  imports: [TasksModule],
  controllers: [
    ApplyingController,
    PrefillController,
    CandidatePageController,
    RescoringController,
    ApplicantController,
    ListingController,
    CountsController,
  ],
  providers: [
    Statuses,
    Choices,
    JobCopies,
    StageFollower,
    Scores,
    Screening,
    ScreenerPool,
    FileStore,
    DownloadLinks,
    { provide: FILE_REMOVER, useExisting: FileStore },
  ],
});
