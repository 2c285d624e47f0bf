import type { ExperienceEntry } from '@muster/contracts';

const MID_YEAR = 6;
/** It bounds the work on a date that a person has mistyped. */
const LONGEST_CAREER = 80 * 12;

export const monthOfDay = (day: Date): number => day.getUTCFullYear() * 12 + day.getUTCMonth();

function monthOf(date: string): number {
  const [year = 0, month] = date.split('-').map(Number);
  return year * 12 + (month ? month - 1 : MID_YEAR);
}

/** The first month, and the one after the last. A bare year is taken at its middle. */
export function monthsOf({ startDate, endDate }: ExperienceEntry, now: Date): [number, number] {
  if (!startDate) return [0, 0];
  const today = monthOfDay(now) + 1;
  const start = Math.max(monthOf(startDate), today - LONGEST_CAREER);
  const end =
    endDate === 'Present' ? today : monthOf(endDate ?? startDate) + Number(endDate?.includes('-') ?? false);
  return [start, Math.min(end > start ? end : start + MID_YEAR, today)];
}

/** Each month counts once, at the largest share of any role held in it. */
export function yearsIn<Role extends { months: [number, number] }>(
  roles: Role[],
  shareOf: (role: Role) => number,
): number {
  const held = roles
    .map((role) => ({ from: role.months[0], to: role.months[1], share: shareOf(role) }))
    .filter(({ from, to }) => to > from);
  const edges = [...new Set(held.flatMap(({ from, to }) => [from, to]))].sort((a, b) => a - b);
  const months = edges.slice(1).map((end, index) => {
    const start = edges[index] ?? end;
    return (
      (end - start) *
      Math.max(0, ...held.filter(({ from, to }) => from <= start && to >= end).map(({ share }) => share))
    );
  });
  return months.reduce((sum, count) => sum + count, 0) / 12;
}
