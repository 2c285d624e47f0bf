import { FILE_REMOVER } from '@muster/server/database';
import { runService } from '@muster/server/service';
import { DownloadLinks, FileStore } from '@muster/server/storage';
import { TasksModule } from '@muster/server/tasks';
import { analytics } from './analytics/feature';
import { markEveryApplicant, tallyEveryHour } from './analytics/migration';
import { applicant } from './applicant/feature';
import { applying } from './applying/feature';
import { bulk } from './bulk/feature';
import { candidatePage } from './candidate-page/feature';
import { counts } from './counts/feature';
import { dashboard } from './dashboard/feature';
import { documents } from './documents/feature';
import { fairness } from './fairness/feature';
import { importing } from './importing/feature';
import { interviews } from './interviews/feature';
import { copyEveryInterview } from './interviews/migration';
import { jobs } from './jobs/feature';
import { listing } from './listing/feature';
import { notes } from './notes/feature';
import { offers } from './offers/feature';
import { people } from './people/feature';
import { privacy } from './privacy/feature';
import { rebuild } from './rebuild/feature';
import { rejecting } from './rejecting/feature';
import { review } from './review/feature';
import { scorecards } from './scorecards/feature';
import { scoring } from './scoring/feature';
import { screening } from './screening/feature';
import { search } from './search/feature';
import { timeline } from './timeline/feature';
import { uploading } from './uploading/feature';
import { workflows } from './workflows/feature';

runService({
  name: 'applicants',
  migrations: [markEveryApplicant, copyEveryInterview, tallyEveryHour],
  imports: [TasksModule],
  features: [
    analytics,
    applicant,
    applying,
    bulk,
    candidatePage,
    counts,
    dashboard,
    documents,
    importing,
    interviews,
    fairness,
    jobs,
    listing,
    notes,
    offers,
    people,
    privacy,
    rebuild,
    rejecting,
    review,
    scorecards,
    scoring,
    screening,
    search,
    timeline,
    uploading,
    workflows,
  ],
  providers: [FileStore, DownloadLinks, { provide: FILE_REMOVER, useExisting: FileStore }],
});
