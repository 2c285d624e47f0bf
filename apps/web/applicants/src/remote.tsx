import type { Remote } from '@muster/web/host';
import { stringsLoaded } from '@muster/web/i18n';
import { PageSkeleton } from '@muster/web/ui';
import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { HiringOnly } from './board/hiring-only';
import { ApplicantPage } from './detail/applicant-page';
import { ApplicantsPage } from './list/applicants-page';

/** For a screen that the list should not wait for. */
function onDemand(load: () => Promise<ComponentType>): ReactNode {
  const Screen = lazy(async () => {
    const loaded = await load();
    await stringsLoaded();
    return { default: loaded };
  });
  return (
    <Suspense fallback={<PageSkeleton />}>
      <Screen />
    </Suspense>
  );
}

export const remote: Remote = {
  sections: {
    applicants: [
      { index: true, element: <ApplicantsPage /> },
      {
        element: <HiringOnly />,
        children: [
          {
            path: 'past-candidates',
            element: onDemand(async () => (await import('./people/past-candidates-page')).PastCandidatesPage),
          },
          {
            path: ':id/decision-record',
            element: onDemand(async () => (await import('./decision/decision-page')).DecisionPage),
          },
          { path: 'board', element: onDemand(async () => (await import('./board/board-page')).BoardPage) },
          {
            path: 'review',
            element: onDemand(async () => (await import('./review/review-page')).ReviewPage),
          },
        ],
      },
      {
        path: 'compare',
        element: onDemand(async () => (await import('./compare/compare-page')).ComparePage),
      },
      { path: ':id', element: <ApplicantPage /> },
    ],
    messages: [
      {
        element: <HiringOnly />,
        children: [
          {
            index: true,
            element: onDemand(async () => (await import('./messages/messages-page')).MessagesPage),
          },
        ],
      },
    ],
    workflows: [
      {
        index: true,
        element: onDemand(async () => (await import('./workflows/workflows-page')).WorkflowsPage),
      },
    ],
  },
};
