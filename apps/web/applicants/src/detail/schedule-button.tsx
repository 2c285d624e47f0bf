import type { Applicant } from '@muster/contracts';
import { subjectOf, useScheduling } from '@muster/web/scheduling';
import { Button } from '@muster/web/ui';
import { CalendarPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

export function ScheduleButton({ applicant }: { applicant: Applicant }): ReactNode {
  const t = useStrings();
  const [{ schedule }, dialogs] = useScheduling();
  const isOut = ['rejected', 'withdrawn'].includes(applicant.status.current);
  return (
    <>
      {!isOut && (
        <Button
          variant={['offer', 'hired'].includes(applicant.status.current) ? 'outline' : 'solid'}
          aria-haspopup="dialog"
          onClick={() => schedule({ subject: subjectOf(applicant) })}
        >
          <CalendarPlus />
          {t('detail.schedule')}
        </Button>
      )}
      {dialogs}
    </>
  );
}
