import type { ProposedSlot } from '@muster/contracts';
import type { Clock } from './clock';

/** `index` is the slot's place in the whole offer, by which it is booked. */
export type Slot = ProposedSlot & { index: number };

export interface Day {
  /** As yyyy-MM-dd. */
  date: string;
  heading: string;
  slots: Slot[];
}

/** The free slots in order, by the date on which they start in the clock's zone. */
export function daysOf(slots: ProposedSlot[], clock: Clock): Day[] {
  const free = slots
    .map((slot, index) => ({ ...slot, index }))
    .filter(({ available }) => available)
    .sort((a, b) => Date.parse(a.startsAt) - Date.parse(b.startsAt));

  const days: Day[] = [];
  for (const slot of free) {
    const date = clock.date(slot.startsAt);
    const last = days.at(-1);
    if (last?.date === date) last.slots.push(slot);
    else days.push({ date, heading: clock.longDate(slot.startsAt), slots: [slot] });
  }
  return days;
}
