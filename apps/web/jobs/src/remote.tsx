import type { Remote } from '@muster/web/host';
import { CreateJobPage } from './create/create-job-page';
import { JobPage } from './detail/job-page';
import { JobsPage } from './list/jobs-page';

export const remote: Remote = {
  sections: {
    jobs: [
      { index: true, element: <JobsPage /> },
      { path: 'create', element: <CreateJobPage /> },
      { path: ':id', element: <JobPage /> },
    ],
  },
};
