import { endOfDay } from '@muster/time/days';

/** The first moment after the closing date, which is the last day for applications. */
export const closesAtOf = (closingDate: string | undefined, timeZone: string): Date | undefined =>
  closingDate ? endOfDay(closingDate, timeZone) : undefined;
