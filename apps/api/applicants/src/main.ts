import { FILE_REMOVER } from '@muster/server/database';
import { runService } from '@muster/server/service';
import { DownloadLinks, FileStore } from '@muster/server/storage';
import { TasksModule } from '@muster/server/tasks';
import { applicantCollection, submissionCollection } from './applicant/applicant';
import { ApplicantController } from './applicant/applicant.controller';
import { Applicants } from './applicant/applicants';
import { Statuses } from './applicant/statuses';
import { ApplyingController } from './applying/applying.controller';
import { candidateCollection } from './applying/candidate';
import { Intake } from './applying/intake';
import { PrefillController } from './applying/prefill.controller';
import { CandidatePageController } from './candidate-page/candidate-page.controller';
import { Choices } from './candidate-page/choices';
import { CountsController, jobCountsCollection } from './counts/counts.controller';
import { JobCopies, jobCopyCollection } from './jobs/job-copies';
import { StageFollower } from './jobs/stage-follower';
import { ListingController } from './listing/listing.controller';
import { rescoringCollection, RescoringController } from './scoring/rescoring.controller';
import { Scores } from './scoring/scores';
import { EarlierEvaluations, evaluationCollection } from './scoring/earlier-evaluations';
import { EvaluationController } from './scoring/evaluation.controller';
import { ModelJudge, modelUsageCollection } from './scoring/model-judge';
import { ScreenerPool } from './screening/screener-pool';
import { Screening } from './screening/screening';
import { UploadingController } from './uploading/uploading.controller';
import { uploadCollection, Uploads } from './uploading/uploads';

runService({
  name: 'applicants',
  collections: [
    applicantCollection,
    submissionCollection,
    candidateCollection,
    jobCopyCollection,
    jobCountsCollection,
    rescoringCollection,
    evaluationCollection,
    modelUsageCollection,
    uploadCollection,
  ],
  migrations: [],
  imports: [TasksModule],
  controllers: [
    ApplyingController,
    PrefillController,
    CandidatePageController,
    RescoringController,
    EvaluationController,
    UploadingController,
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
    EarlierEvaluations,
    ModelJudge,
    Applicants,
    Intake,
    Uploads,
    Screening,
    ScreenerPool,
    FileStore,
    DownloadLinks,
    { provide: FILE_REMOVER, useExisting: FileStore },
  ],
});
