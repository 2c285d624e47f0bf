import { MINUTE_MS } from '@muster/time';
import { spanFrom, union, type Span } from './spans';
import { attendeesOf, type Team } from './team';

/** Every zone in use is a whole number of quarter hours from UTC, so these are round times everywhere. */
const QUARTER_MS = 15 * MINUTE_MS;

/**
 * Free slots in time order. They keep the buffer from each other, so booking one never costs another. After
 * something busy they resume on a quarter hour, or where someone's hours begin. `notBefore` only drops slots, so
 * the rest stay where they are as time passes.
 */
export function cutSlots(team: Team, minutes: number, notBefore: number): Span[] {
  const hours = team.diaries.flatMap((diary) => diary.hours);
  const nextTry = (after: number): number =>
    Math.min(
      (Math.floor(after / QUARTER_MS) + 1) * QUARTER_MS,
      ...hours.map(({ start }) => start).filter((start) => start > after),
    );

  const slots: Span[] = [];
  let time = -Infinity;
  for (const { start, end } of union(hours)) {
    time = Math.max(time, start);
    while (time + minutes * MINUTE_MS <= end) {
      const slot = spanFrom(time, minutes);
      const isFree = attendeesOf(team, slot).length > 0;
      if (isFree) slots.push(slot);
      time = isFree ? slot.end + team.bufferMinutes * MINUTE_MS : nextTry(time);
    }
  }
  return slots.filter(({ start }) => start >= notBefore);
}
