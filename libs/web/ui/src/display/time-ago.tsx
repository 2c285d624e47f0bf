import { HOUR_MS, MINUTE_MS } from '@muster/time';
import { useCommonStrings, useFormat } from '@muster/web/i18n';
import type { ReactNode } from 'react';
import { create } from 'zustand';

/** Beyond this, a date says more than a count of days. */
const MAX_DAYS = 99;

/** The time, to the minute. */
export const useNow = create<number>((set) => {
  setInterval(() => set(Date.now(), true), MINUTE_MS);
  return Date.now();
});

export function TimeAgo({ instant }: { instant: string }): ReactNode {
  const t = useCommonStrings();
  const format = useFormat();
  const hours = useNow((now) => Math.floor((now - Date.parse(instant)) / HOUR_MS));

  const days = Math.floor(hours / 24);
  const recently = hours >= 1 ? t('ago.hours', { count: hours }) : t('ago.now');
  const text = days > MAX_DAYS ? format.date(instant) : days >= 1 ? t('ago.days', { count: days }) : recently;
  return (
    <time dateTime={instant} title={format.dateTime(instant)}>
      {text}
    </time>
  );
}
