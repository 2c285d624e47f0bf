import type { Remote } from '@muster/web/host';
import { JobAnalyticsPage } from './analytics/job-analytics-page';
import { OverviewPage } from './analytics/overview-page';
import { JobPage } from './detail/job-page';
import { DistributionPage } from './distribution/distribution-page';
import { ResultsPage } from './distribution/results-page';
import { FairnessPage } from './fairness/fairness-page';
import { CreateJobPage } from './form/create-job-page';
import { EditJobPage } from './form/edit-job-page';
import { IndeedTestPage } from './indeed-test/indeed-test-page';
import { JobsPage } from './list/jobs-page';

export const remote: Remote = {
  sections: {
    jobs: [
      { index: true, element: <JobsPage /> },
      { path: 'create', element: <CreateJobPage /> },
      { path: ':id', element: <JobPage /> },
      { path: ':id/edit', element: <EditJobPage /> },
      { path: ':id/analytics', element: <JobAnalyticsPage /> },
    ],
    analytics: [
      { index: true, element: <OverviewPage /> },
      { path: 'fairness', element: <FairnessPage /> },
    ],
    'indeed-test': [{ index: true, element: <IndeedTestPage /> }],
    'job-distribution': [
      { index: true, element: <DistributionPage /> },
      { path: 'analytics', element: <ResultsPage /> },
    ],
  },
};
