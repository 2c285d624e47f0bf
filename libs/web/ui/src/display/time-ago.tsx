import { useCommonStrings, useFormat } from '@muster/web/i18n';
import type { ReactNode } from 'react';
import { create } from 'zustand';

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

/** The time, to the minute. */
export const useNow = create<number>((set) => {
  setInterval(() => set(Date.now(), true), MINUTE_MS);
  return Date.now();
});

export function TimeAgo({ instant }: { instant: string }): ReactNode {
  const t = useCommonStrings();
  const format = useFormat();
  const hours = useNow((now) => Math.floor((now - Date.parse(instant)) / HOUR_MS));

  const text =
    hours >= 24
      ? t('ago.days', { count: Math.floor(hours / 24) })
      : hours >= 1
        ? t('ago.hours', { count: hours })
        : t('ago.now');
  return (
    <time dateTime={instant} title={format.dateTime(instant)}>
      {text}
    </time>
  );
}
