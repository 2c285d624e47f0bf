import type { TimeWindow } from '@muster/contracts';
import { addDays } from '@muster/time/days';
import { Temporal } from 'temporal-polyfill';
import { wallTimeOf } from './wall-time';

/** What a zone's clocks show between two instants. A window cannot pass midnight, so there may be several. */
export function windowsBetween(start: string, end: string, timeZone: string): TimeWindow[] {
  const [from, to] = [wallTimeOf(start, timeZone), wallTimeOf(end, timeZone)];
  const windows: TimeWindow[] = [];
  for (let date = from.slice(0, 10); date < to; date = addDays(date, 1))
    windows.push({
      date,
      startTime: from.startsWith(date) ? from.slice(11) : '00:00',
      endTime: to.startsWith(date) ? to.slice(11) : '24:00',
    });
  return windows.filter(({ startTime, endTime }) => startTime < endTime);
}

/** A window of one zone, on the clocks of another. */
export function inOtherZone(
  { date, startTime, endTime }: TimeWindow,
  from: string,
  to: string,
): TimeWindow[] {
  const instantAt = (time: string): string =>
    Temporal.PlainDateTime.from(time === '24:00' ? addDays(date, 1) : `${date}T${time}`)
      .toZonedDateTime(from)
      .toInstant()
      .toString();
  return windowsBetween(instantAt(startTime), instantAt(endTime), to);
}
