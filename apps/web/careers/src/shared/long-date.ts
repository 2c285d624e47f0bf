import { useLocale } from './page-context';

/** A deadline's day, as the mails give it. */
export function useLongDate(): (instant: string) => string {
  const format = new Intl.DateTimeFormat(useLocale(), { dateStyle: 'long', timeZone: 'UTC' });
  return (instant) => format.format(new Date(instant));
}
