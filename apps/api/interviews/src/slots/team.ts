import {
  needsOverride,
  type Conflict,
  type ConflictKind,
  type Signature,
  type Staffing,
} from '@muster/contracts';
import { MINUTE_MS } from '@muster/time';
import { dayAt } from '@muster/time/days';
import { asInstants, covers, overlap, widened, type Span } from './spans';
import { spanOfDays } from './zoned-time';

/** One interviewer's time, over the period in question. */
export interface Diary {
  member: Signature;
  /** In time order, and none touching another. */
  hours: Span[];
  interviews: Span[];
  /** From their own calendars. */
  busy: Span[];
  /** On which they have reached their cap. */
  fullDays: Span[];
  isUnreadable: boolean;
  /** A pool gives the next interview to the lowest. */
  load: number;
}

export interface Team {
  diaries: Diary[];
  staffing: Staffing;
  bufferMinutes: number;
  /** The candidate's other interviews, for any job. */
  candidateBusy: Span[];
}

interface Obstacle {
  kind: ConflictKind;
  span?: Span;
}

export function fullDaysOf(interviews: Span[], cap: number | null, timeZone: string): Span[] {
  if (cap === null) return [];
  const dates = interviews.map(({ start }) => dayAt(start, timeZone));
  return [...new Set(dates)]
    .filter((date) => dates.filter((other) => other === date).length >= cap)
    .map((date) => spanOfDays(date, 1, timeZone));
}

/** The one rule for offering, booking, moving and scheduling, so that no path can skip a part of it. */
function obstaclesIn(diary: Diary, slot: Span, bufferMinutes: number): Obstacle[] {
  const withBuffer = widened(slot, bufferMinutes * MINUTE_MS);
  const clashes = (spans: Span[], kind: ConflictKind): Obstacle[] =>
    spans
      .filter((span) => overlap(span, withBuffer))
      .map((span) => ({ kind: overlap(span, slot) ? kind : 'buffer', span }));
  const obstacles = [...clashes(diary.interviews, 'interview'), ...clashes(diary.busy, 'calendar')];
  if (diary.fullDays.some(({ start, end }) => start <= slot.start && slot.start < end))
    obstacles.push({ kind: 'daily-cap' });
  if (!diary.hours.some((hours) => covers(hours, slot))) obstacles.push({ kind: 'outside-hours' });
  return obstacles;
}

const bestFirst = (one: Diary, other: Diary): number =>
  Number(one.isUnreadable) - Number(other.isUnreadable) || one.load - other.load;

/** Who would attend a slot that a candidate chose. Nobody, if it is not free. */
export function attendeesOf({ diaries, staffing, bufferMinutes, candidateBusy }: Team, slot: Span): Diary[] {
  if (candidateBusy.some((span) => overlap(span, slot))) return [];
  const isFree = (diary: Diary): boolean => obstaclesIn(diary, slot, bufferMinutes).length === 0;
  if (staffing === 'pool') return diaries.filter(isFree).sort(bestFirst).slice(0, 1);
  return diaries.every(isFree) ? diaries : [];
}

/** For a time that a recruiter chose: who would attend, and what stands against it. */
export function weigh(
  team: Team,
  slot: Span,
  now: number,
): { interviewers: Signature[]; conflicts: Conflict[] } {
  const against = (diary: Diary): Conflict[] => {
    const unreadable: Obstacle[] = diary.isUnreadable ? [{ kind: 'calendar-unreadable' }] : [];
    return [...obstaclesIn(diary, slot, team.bufferMinutes), ...unreadable].map(({ kind, span }) => ({
      kind,
      interviewer: diary.member,
      ...(span && asInstants(span)),
    }));
  };
  const gravity = (diary: Diary): number => {
    const conflicts = against(diary);
    return Number(conflicts.length > 0) + Number(conflicts.some(needsOverride));
  };
  const attending =
    team.staffing === 'pool'
      ? team.diaries
          .toSorted((one, other) => gravity(one) - gravity(other) || bestFirst(one, other))
          .slice(0, 1)
      : team.diaries;
  const past: Conflict[] = slot.start < now ? [{ kind: 'past' }] : [];
  const candidate = team.candidateBusy
    .filter((span) => overlap(span, slot))
    .map((span): Conflict => ({ kind: 'candidate-busy', ...asInstants(span) }));
  return {
    interviewers: attending.map(({ member }) => member),
    conflicts: [...past, ...candidate, ...attending.flatMap(against)],
  };
}

export const unreadableIn = (diaries: Diary[]): Signature[] =>
  diaries.filter(({ isUnreadable }) => isUnreadable).map(({ member }) => member);
