import { useCanHire } from '@muster/web/session';
import { ScheduleDialog } from '@muster/web/scheduling';
import { Button, CrashBoundary, Page, Tabs, useUrlState } from '@muster/web/ui';
import { CalendarPlus, Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { AvailabilityTab } from './availability/availability-tab';
import { ConnectionsTab } from './connections/connections-tab';
import { useStrings as useConnectionStrings } from './connections/strings';
import { InterviewsTab } from './interviews/interviews-tab';
import { useCalendar } from './interviews/use-calendar';
import { useStrings } from './strings';

/** The dialog is in the URL, so that the command palette can open it. */
function ScheduleButton(): ReactNode {
  const t = useStrings();
  const [params, setParams] = useUrlState();
  const { filters, reveal } = useCalendar();
  return (
    <>
      <Button
        variant="solid"
        aria-haspopup="dialog"
        onClick={() => setParams({ schedule: 'new' }, { replace: true })}
      >
        <CalendarPlus />
        {t('schedule')}
      </Button>
      <ScheduleDialog
        open={params.has('schedule')}
        request={filters}
        onSaved={reveal}
        onClose={() => setParams({ schedule: undefined }, { replace: true })}
      />
    </>
  );
}

export function CalendarPage(): ReactNode {
  const t = useStrings();
  const connections = useConnectionStrings();
  const canHire = useCanHire();
  const [params, setParams] = useUrlState();
  return (
    <CrashBoundary description={t('crash')} resetKey={String(params)}>
      <Page
        title={t('title')}
        actions={
          <>
            {/* On a phone the tab is right below it. */}
            <Button hideBelow="sm" onClick={() => setParams({ tab: 'availability' })}>
              <Clock />
              {t('toAvailability')}
            </Button>
            {canHire && <ScheduleButton />}
          </>
        }
      >
        <Tabs
          label={t('title')}
          tabs={[
            { id: 'calendar', label: t('interviews.tab'), content: <InterviewsTab /> },
            { id: 'availability', label: t('availability.tab'), content: <AvailabilityTab /> },
            { id: 'connections', label: connections('tab'), content: <ConnectionsTab /> },
          ]}
        />
      </Page>
    </CrashBoundary>
  );
}
