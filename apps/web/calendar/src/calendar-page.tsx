import { Page, Tabs } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { AvailabilityTab } from './availability/availability-tab';
import { InterviewsTab } from './interviews/interviews-tab';
import { useStrings } from './strings';

export function CalendarPage(): ReactNode {
  const t = useStrings();
  return (
    <Page title={t('title')}>
      <Tabs
        label={t('title')}
        tabs={[
          { id: 'calendar', label: t('interviews.tab'), content: <InterviewsTab /> },
          { id: 'availability', label: t('availability.tab'), content: <AvailabilityTab /> },
        ]}
      />
    </Page>
  );
}
