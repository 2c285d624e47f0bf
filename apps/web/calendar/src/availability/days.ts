import type { Availability, WeeklyHours } from '@muster/contracts';
import { faultsInHours, WEEKDAYS, type HoursFault, type Weekday } from '@muster/contracts/plain';

export type Day = Availability['workingHours'][Weekday];
export type Range = Day['timeSlots'][number];

/** The seven weekdays by name, and the exceptions by yyyy-MM-dd. */
export type Days = Record<Weekday, Day> & Partial<Record<string, Day>>;

/** `null` removes an exception. */
export type DayChanges = Record<string, Day | null>;

type Hours = Omit<WeeklyHours, 'timeZone'>;

const USUAL_RANGE: Range = { startTime: '09:00', endTime: '17:00' };
const HOUR = 60;
const DAY = 24 * HOUR;

export const isWeekday = (key: string): key is Weekday => WEEKDAYS.some((weekday) => weekday === key);

export const weekdayOf = (date: string): Weekday => WEEKDAYS.at(new Date(date).getUTCDay() - 1) ?? 'monday';

export const daysOf = ({ workingHours, dateOverrides }: Hours): Days => ({
  ...workingHours,
  ...dateOverrides,
});

export const exceptionsIn = (days: Days): [date: string, day: Day][] =>
  Object.entries(days)
    .flatMap(([key, day]): [string, Day][] => (day && !isWeekday(key) ? [[key, day]] : []))
    .sort(([a], [b]) => a.localeCompare(b));

const isComplete = ({ startTime, endTime }: Range): boolean => startTime !== '' && endTime !== '';

/** A day that is switched off may hide a half-typed range, which the server would refuse. */
const tidy = ({ isWorking, timeSlots }: Day): Day => ({
  isWorking,
  timeSlots: timeSlots.filter(isComplete).sort((a, b) => a.startTime.localeCompare(b.startTime)),
});

export const hoursOf = (days: Days): Hours => ({
  workingHours: Object.fromEntries(WEEKDAYS.map((name) => [name, tidy(days[name])])) as Hours['workingHours'],
  dateOverrides: Object.fromEntries(exceptionsIn(days).map(([date, day]) => [date, tidy(day)])),
});

export const switched = ({ timeSlots }: Day, isWorking: boolean): Day => ({
  isWorking,
  timeSlots: isWorking && timeSlots.length === 0 ? [USUAL_RANGE] : timeSlots,
});

export type Fault = Omit<HoursFault, 'fault'> & { fault: HoursFault['fault'] | 'missing' };

export function faultsIn({ isWorking, timeSlots }: Day): Fault[] {
  if (!isWorking) return [];
  const missing = timeSlots.flatMap((range, index) =>
    (['startTime', 'endTime'] as const)
      .filter((field) => range[field] === '')
      .map((field): Fault => ({ index, field, fault: 'missing' })),
  );
  return missing.length > 0 ? missing : faultsInHours(timeSlots);
}

export const fieldName = (dayKey: string, { index, field }: Omit<Fault, 'fault'>): string =>
  `${dayKey}.${index}.${field}`;

const minutesOf = (time: string): number => Number(time.slice(0, 2)) * HOUR + Number(time.slice(3));

const timeOf = (minutes: number): string =>
  [Math.floor(minutes / HOUR), minutes % HOUR].map((part) => String(part).padStart(2, '0')).join(':');

/** The usual hours if they are free, or else an hour that is: after a break if it can be. */
export function nextRange(ranges: Range[]): Range {
  const taken = ranges.filter(isComplete);
  const lastEnd = Math.max(0, ...taken.map(({ endTime }) => minutesOf(endTime)));
  const earlier = Array.from({ length: 24 }, (_, hour) => DAY - (hour + 1) * HOUR);
  const hours = [lastEnd + HOUR, lastEnd, ...earlier]
    .filter((start) => start + HOUR <= DAY)
    .map((start) => ({ startTime: timeOf(start), endTime: timeOf(start + HOUR) }));
  const isFree = (range: Range): boolean =>
    taken.every(({ startTime, endTime }) => endTime <= range.startTime || range.endTime <= startTime);
  return [USUAL_RANGE, ...hours].find(isFree) ?? USUAL_RANGE;
}
