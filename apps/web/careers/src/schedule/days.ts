import type { ProposedSlot } from '@muster/contracts';
import type { Clock } from './clock';

export interface Day {
  heading: string;
  /** `index` is the slot's place in the whole offer, by which it is booked. */
  slots: (ProposedSlot & { index: number })[];
}

/** The free slots in order, by the date on which they start in the clock's zone. */
export function daysOf(slots: ProposedSlot[], clock: Clock): Day[] {
  const free = slots
    .map((slot, index) => ({ ...slot, index }))
    .filter(({ available }) => available)
    .sort((a, b) => Date.parse(a.startsAt) - Date.parse(b.startsAt));

  const days: Day[] = [];
  for (const slot of free) {
    const heading = clock.longDate(slot.startsAt);
    const last = days.at(-1);
    if (last?.heading === heading) last.slots.push(slot);
    else days.push({ heading, slots: [slot] });
  }
  return days;
}
