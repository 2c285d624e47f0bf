import { useFormat } from '@muster/web/i18n';

/** For a time that the member chose, and so must be able to check: with its weekday and zone. */
export function useMoment(): (instant: string) => string {
  const format = useFormat();
  return (instant) => `${format.day(instant)}, ${format.time(instant)} ${format.zoneName(instant)}`;
}
