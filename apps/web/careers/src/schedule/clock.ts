import { presentZoneName } from '@muster/contracts/plain';
import { HOUR_MS } from '@muster/time';
import type { Translate } from '../shared/translate';

/** Puts instants into words, in one zone. */
export interface Clock {
  zone: string;
  zoneName: string;
  /** As yyyy-MM-dd. */
  date(instant: string): string;
  time(instant: string): string;
  longDate(instant: string): string;
  range(start: string, end: string): string;
}

/** Such as Eastern Time, which holds on both sides of a clock change. A zone without one has only an offset, which does not. */
export function genericNameIn(parts: Intl.DateTimeFormatPart[]): string | undefined {
  const name = parts.find(({ type }) => type === 'timeZoneName')?.value;
  return name && !/^(GMT|UTC)/.test(name) ? name : undefined;
}

export function createClock(zone: string, locale: string, t: Translate): Clock {
  const format = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
    new Intl.DateTimeFormat(locale, { ...options, timeZone: zone });
  const longDate = format({ dateStyle: 'full' });
  const shortTime = format({ timeStyle: 'short' });
  const digits = new Intl.DateTimeFormat('en-US', {
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
    timeZone: zone,
  });
  const time = (instant: string): string => shortTime.format(new Date(instant));
  const offsetFormat = format({ timeZoneName: 'short' });
  const offsetAt = (instant: number): string | undefined =>
    offsetFormat.formatToParts(instant).find(({ type }) => type === 'timeZoneName')?.value;
  const name = genericNameIn(format({ timeZoneName: 'longGeneric' }).formatToParts());
  const id = presentZoneName(zone).replaceAll('_', ' ');

  return {
    zone,
    zoneName: name ? t('schedule.zoneName', { name, id }) : id,
    date: (instant) => digits.format(new Date(instant)).replace(/\b(\d+)\/(\d+)\/(\d+)/, '$3-$1-$2'),
    time,
    longDate: (instant) => longDate.format(new Date(instant)),
    range(start, end) {
      const [from, to] = [Date.parse(start), Date.parse(end)];
      // Around a clock change the same time may come twice, and a range may seem to run backwards.
      const isNearChange = offsetAt(from - HOUR_MS) !== offsetAt(to + HOUR_MS);
      const label = (instant: string): string =>
        isNearChange ? `${time(instant)} ${offsetAt(Date.parse(instant))}` : time(instant);
      return t('schedule.range', { start: label(start), end: label(end) });
    },
  };
}
