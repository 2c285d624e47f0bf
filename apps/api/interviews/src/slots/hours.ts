import { WEEKDAYS, type TimeWindow, type Weekday, type WeeklyHours } from '@muster/contracts';
import { DAY_MS } from '@muster/time';
import { zoned } from '@muster/time/days';
import { intersection, union, type Span } from './spans';

/** A stretch of time in which a zone's clock keeps one distance from UTC. */
interface Stretch extends Span {
  offsetMs: number;
}

/** The stretches that can hold any time of a date. No zone is a whole day from UTC. */
function stretchesAround(date: string, timeZone: string): Stretch[] {
  const midnight = Date.parse(date);
  const [before, after] = [zoned(midnight - DAY_MS, timeZone), zoned(midnight + 2 * DAY_MS, timeZone)];
  const change =
    before.offset === after.offset
      ? Infinity
      : (before.getTimeZoneTransition('next')?.epochMilliseconds ?? Infinity);
  return [
    { start: -Infinity, end: change, offsetMs: before.offsetNanoseconds / 1e6 },
    { start: change, end: Infinity, offsetMs: after.offsetNanoseconds / 1e6 },
  ];
}

/** The moments at which the zone's clock shows a time in a window: none in a skipped hour, both of a repeated one. */
export const spansOfWindows = (windows: TimeWindow[], timeZone: string): Span[] =>
  union(
    windows.flatMap(({ date, startTime, endTime }) =>
      stretchesAround(date, timeZone).flatMap(({ offsetMs, ...stretch }) => {
        const at = (time: string): number => Date.parse(`${date}T${time}Z`) - offsetMs;
        return intersection([stretch], [{ start: at(startTime), end: at(endTime) }]);
      }),
    ),
  );

/** The working hours within a period. Weekdays and exceptions are those of the hours' own zone. */
export function spansOfHours({ workingHours, dateOverrides, timeZone }: WeeklyHours, period: Span): Span[] {
  const first = zoned(period.start, timeZone).toPlainDate().subtract({ days: 1 });
  const days = Math.ceil((period.end - period.start) / DAY_MS) + 3;
  const windows = Array.from({ length: days }, (_, offset) => first.add({ days: offset })).flatMap((day) => {
    const date = day.toString();
    const { isWorking, timeSlots } =
      dateOverrides[date] ?? workingHours[WEEKDAYS[day.dayOfWeek - 1] as Weekday];
    return isWorking ? timeSlots.map((hours) => ({ date, ...hours })) : [];
  });
  return intersection(spansOfWindows(windows, timeZone), [period]);
}
