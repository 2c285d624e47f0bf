import { useFormat } from '@muster/web/i18n';

interface TimeWords {
  /** Such as "9:00 – 9:30 AM". */
  span(start: string, end: string): string;
  /** Such as "Tue, Jan 5, 9:00 AM EST", in the viewer's zone unless another is given. */
  moment(instant: string, timeZone?: string): string;
}

const MOMENT = {
  weekday: 'short',
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
  timeZoneName: 'short',
} as const;

export function useTimeWords(): TimeWords {
  const format = useFormat();
  return {
    span: (start, end) => `${format.time(start)} – ${format.time(end)}`,
    moment(instant, timeZone = format.timeZone) {
      const inZone = (zone: string): string =>
        new Date(instant).toLocaleString(format.locale, { ...MOMENT, timeZone: zone });
      try {
        return inZone(timeZone);
      } catch {
        // Someone else's zone may be newer than this browser's list.
        return inZone(format.timeZone);
      }
    },
  };
}
