import type { Remote } from '@muster/web/host';
import { ApplicantPage } from './detail/applicant-page';
import { ApplicantsPage } from './list/applicants-page';

export const remote: Remote = {
  sections: {
    applicants: [
      { index: true, element: <ApplicantsPage /> },
      { path: ':id', element: <ApplicantPage /> },
    ],
  },
};
