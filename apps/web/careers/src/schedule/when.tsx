import type { ReactElement } from 'react';
import type { ProposedSlot } from '@muster/contracts';
import { usePage } from '../shared/page-context';
import type { Clock } from './clock';

type WhenProps = Pick<ProposedSlot, 'startsAt' | 'endsAt' | 'duration' | 'type'> & { clock: Clock };

export function When({ startsAt, endsAt, duration, type, clock }: WhenProps): ReactElement {
  const { t } = usePage();
  return (
    <div className="when">
      <strong>{clock.longDate(startsAt)}</strong>
      <strong>{clock.range(startsAt, endsAt)}</strong>
      <p>{clock.zoneName}</p>
      <p>{t('schedule.format', { count: duration, type: t(`schedule.types.${type}`) })}</p>
    </div>
  );
}
