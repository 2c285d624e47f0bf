import { WEEKDAYS, type Availability, type TimeWindow, type Weekday } from '@muster/contracts';
import { instantOf, MINUTE_MS, zoned, type Span } from './zoned-time';

const DAYS_OFFERED = 14;

/** The company's hours on each of the next days, counted from its own today. */
export function upcomingWindows(
  { workingHours, dateOverrides, timeZone }: Availability,
  now: number,
): TimeWindow[] {
  const today = zoned(now, timeZone).toPlainDate();
  return Array.from({ length: DAYS_OFFERED }, (_, days) => today.add({ days })).flatMap((day) => {
    const date = day.toString();
    const { isWorking, timeSlots } =
      dateOverrides[date] ?? workingHours[WEEKDAYS[day.dayOfWeek - 1] as Weekday];
    return isWorking ? timeSlots.map((hours) => ({ date, ...hours })) : [];
  });
}

/** Whether the slot keeps the buffer from everything booked, before it and after it. */
export function isFree(slot: Span, busy: Span[], bufferMinutes: number): boolean {
  const buffer = bufferMinutes * MINUTE_MS;
  return busy.every(({ start, end }) => slot.end + buffer <= start || end + buffer <= slot.start);
}

interface Cutting {
  windows: TimeWindow[];
  timeZone: string;
  durationMinutes: number;
  bufferMinutes: number;
  busy: Span[];
  notBefore: number;
}

/** Free slots in time order. They keep the buffer from each other too, so booking one never costs another. */
export function cutSlots({
  windows,
  timeZone,
  durationMinutes,
  bufferMinutes,
  busy,
  notBefore,
}: Cutting): Span[] {
  const duration = durationMinutes * MINUTE_MS;
  const step = duration + bufferMinutes * MINUTE_MS;
  const spans = windows
    .map(({ date, startTime, endTime }) => ({
      start: instantOf(date, startTime, timeZone),
      end: instantOf(date, endTime, timeZone),
    }))
    .sort((one, other) => one.start - other.start);

  const slots: Span[] = [];
  let next = -Infinity;
  for (const window of spans) {
    for (next = Math.max(next, window.start); next + duration <= window.end; next += step) {
      const slot = { start: next, end: next + duration };
      if (slot.start >= notBefore && isFree(slot, busy, bufferMinutes)) slots.push(slot);
    }
  }
  return slots;
}
