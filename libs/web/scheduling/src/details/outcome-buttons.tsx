import type { Interview } from '@muster/contracts';
import { api } from '@muster/web/api';
import { Button, useNow } from '@muster/web/ui';
import { Check, UserX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { useAction } from '../use-action';

const OUTCOMES = [
  ['held', Check],
  ['missed', UserX],
] as const;

/** Shown once the interview has begun. Pressing a mark again takes it back. */
export function OutcomeButtons({ interview }: { interview: Interview }): ReactNode {
  const t = useStrings();
  const hasBegun = useNow((now) => now >= Date.parse(interview.startTime));
  const record = useAction(
    (status: 'held' | 'missed' | 'scheduled') =>
      api('PUT /interviews/:interviewId/outcome', {
        params: { interviewId: interview._id },
        body: { status },
      }),
    'interview.concluded',
    t('outcome.failed'),
  );
  if (interview.status === 'cancelled' || (interview.status === 'scheduled' && !hasBegun)) return null;
  return OUTCOMES.map(([outcome, Icon]) => {
    const isMarked = interview.status === outcome;
    return (
      <Button
        key={outcome}
        aria-disabled={record.isBusy}
        onClick={() => record.isBusy || record.run(isMarked ? 'scheduled' : outcome)}
      >
        {!isMarked && <Icon />}
        {t(isMarked ? 'outcome.undo' : `outcome.${outcome}`)}
      </Button>
    );
  });
}
