import { apiQuery, useQuery } from '@muster/web/api';
import { InterviewDialog, useScheduling } from '@muster/web/scheduling';
import { useCanHire } from '@muster/web/session';
import { Stack, useUrlState } from '@muster/web/ui';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { Concerns } from './concerns';
import { DayView } from './day-view';
import { MonthView } from './month-view';
import { Toolbar } from './toolbar';
import { useCalendar } from './use-calendar';
import { WeekView } from './week/week-view';

/** A mail's link names an interview and no date. */
function useLinkedDate(): void {
  const [params] = useUrlState();
  const { openId = '', reveal } = useCalendar();
  const enabled = openId !== '' && !params.has('date');
  const { data } = useQuery({
    ...apiQuery('GET /interviews/:interviewId', { params: { interviewId: openId } }),
    gcTime: 0,
    enabled,
  });
  const linked = enabled ? data?.data : undefined;
  const turnTo = useEffectEvent(reveal);
  useEffect(() => {
    if (linked) turnTo(linked);
  }, [linked]);
}

export function InterviewsTab(): ReactNode {
  const canHire = useCanHire();
  const { view, openId, open, reveal } = useCalendar();
  const [scheduling, dialogs] = useScheduling(reveal);
  useLinkedDate();

  return (
    <Stack gap="4">
      {canHire && <Concerns scheduling={scheduling} />}
      <Toolbar />
      {view === 'day' && <DayView scheduling={scheduling} />}
      {view === 'week' && <WeekView scheduling={canHire ? scheduling : undefined} />}
      {view === 'month' && <MonthView />}
      <InterviewDialog interviewId={openId} onClose={() => open()} onSaved={reveal} />
      {dialogs}
    </Stack>
  );
}
