import type { Translate } from '../shared/translate';

/** Puts instants into words, in one zone. */
export interface Clock {
  zone: string;
  zoneName: string;
  longDate(instant: string): string;
  range(start: string, end: string): string;
}

export function createClock(zone: string, locale: string, t: Translate): Clock {
  const format = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
    new Intl.DateTimeFormat(locale, { ...options, timeZone: zone });
  const date = format({ dateStyle: 'full' });
  const time = format({ timeStyle: 'short' });
  // The generic name holds on both sides of a clock change. A zone without one gets an offset, which does not.
  const name = format({ timeZoneName: 'longGeneric' })
    .formatToParts()
    .find(({ type }) => type === 'timeZoneName')?.value;
  const id = zone.replaceAll('_', ' ');

  return {
    zone,
    zoneName: name && !/^(GMT|UTC)/.test(name) ? t('schedule.zoneName', { name, id }) : id,
    longDate: (instant) => date.format(new Date(instant)),
    range: (start, end) =>
      t('schedule.range', { start: time.format(new Date(start)), end: time.format(new Date(end)) }),
  };
}

/** Nothing if the browser does not know, which it may say with a name that it then refuses. */
export function browserZone(): string | undefined {
  try {
    const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
    return timeZone ? new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone : undefined;
  } catch {
    return undefined;
  }
}
