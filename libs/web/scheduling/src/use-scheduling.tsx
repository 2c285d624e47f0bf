import type { Interview } from '@muster/contracts';
import { useMemo, useState, type ReactNode } from 'react';
import { CancelDialog, type Cancellation } from './details/cancel-dialog';
import { ScheduleDialog } from './dialog/schedule-dialog';
import type { ScheduleRequest } from './dialog/values';

export interface Scheduling {
  schedule(request: ScheduleRequest): void;
  cancel(cancellation: Cancellation): void;
}

/** The ways to open the dialogs, and the dialogs. Render those above any row that an answer could remove. */
export function useScheduling(onSaved?: (interview: Interview) => void): [Scheduling, ReactNode] {
  // What a dialog shows outlasts its closing, which is animated.
  const [request, setRequest] = useState<ScheduleRequest>({});
  const [cancellation, setCancellation] = useState<Cancellation>();
  const [open, setOpen] = useState<keyof Scheduling>();
  const [openings, setOpenings] = useState(0);
  const close = (): void => setOpen(undefined);

  const scheduling = useMemo((): Scheduling => {
    function show(dialog: keyof Scheduling): void {
      setOpen(dialog);
      setOpenings((count) => count + 1);
    }
    return {
      schedule(next) {
        setRequest(next);
        show('schedule');
      },
      cancel(next) {
        setCancellation(next);
        show('cancel');
      },
    };
  }, []);

  return [
    scheduling,
    <>
      <ScheduleDialog
        open={open === 'schedule'}
        formKey={openings}
        request={request}
        onClose={close}
        onSaved={onSaved}
      />
      <CancelDialog open={open === 'cancel'} formKey={openings} cancellation={cancellation} onClose={close} />
    </>,
  ];
}
