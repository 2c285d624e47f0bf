import { Temporal } from 'temporal-polyfill';

/** The first moment after the closing date, which is the last day for applications. */
export function closesAtOf(closingDate: string | undefined, timeZone: string): Date | undefined {
  if (!closingDate) return undefined;
  return new Date(
    Temporal.PlainDate.from(closingDate).add({ days: 1 }).toZonedDateTime(timeZone).epochMilliseconds,
  );
}
