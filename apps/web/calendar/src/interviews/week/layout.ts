export const DAY_MINUTES = 24 * 60;

/** A shorter block could not be read or pressed. */
const SHORTEST_BLOCK_MINUTES = 30;

/** In minutes on the clock, from midnight. */
export interface Stretch {
  from: number;
  to: number;
}

/** A stretch in its day's column, which is cut into `lanes` where stretches overlap. */
export type Placed<Item> = Item & { lane: number; lanes: number };

export const minuteOf = (wallTime: string): number =>
  Number(wallTime.slice(11, 13)) * 60 + Number(wallTime.slice(14, 16));

export const clockOf = (minute: number): string =>
  [Math.floor(minute / 60), minute % 60].map((part) => String(part).padStart(2, '0')).join(':');

/** What falls on a date of the time between two wall times. Where clocks go back, the end may read earlier. */
export function stretchOn(date: string, start: string, end: string): Stretch | undefined {
  const startsToday = start.startsWith(date);
  if (!startsToday && !(start < date && end > `${date}T00:00`)) return undefined;
  const from = Math.min(startsToday ? minuteOf(start) : 0, DAY_MINUTES - SHORTEST_BLOCK_MINUTES);
  const to = end.slice(0, 10) > date ? DAY_MINUTES : end < date ? 0 : minuteOf(end);
  return { from, to: Math.max(to, from + SHORTEST_BLOCK_MINUTES) };
}

/** Puts overlapping stretches side by side, each in the first lane that is free. */
export function sideBySide<Item extends Stretch>(items: Item[]): Placed<Item>[] {
  const groups: { laneEnds: number[]; members: (Item & { lane: number })[] }[] = [];
  for (const item of items.toSorted((a, b) => a.from - b.from || b.to - a.to)) {
    let group = groups.at(-1);
    if (!group?.laneEnds.some((end) => end > item.from)) groups.push((group = { laneEnds: [], members: [] }));
    const free = group.laneEnds.findIndex((end) => end <= item.from);
    const lane = free < 0 ? group.laneEnds.length : free;
    group.laneEnds[lane] = item.to;
    group.members.push({ ...item, lane });
  }
  return groups.flatMap(({ laneEnds, members }) =>
    members.map((member) => ({ ...member, lanes: laneEnds.length })),
  );
}
