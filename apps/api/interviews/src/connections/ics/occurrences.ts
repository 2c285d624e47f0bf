import { DAY_MS } from '@muster/time';
import { overlap, widened, type Span } from '../../slots/spans';
import type { Addition, CalendarEvent, Duration, Period, Time } from './event';
import { repetitionsOf } from './rule';
import { UTC, type Zone } from './zones';

const dayOf = (wall: number): number => Math.floor(wall / DAY_MS);
const lengthOf = ({ days, ms }: Duration): number => days * DAY_MS + ms;
const wallLengthOf = ({ start, end }: Period): number =>
  'wall' in end ? end.wall - start.wall : lengthOf(end);

/** Places events on the time line, as far as they reach into a window. */
export class Occurrences {
  /** No zone is a day from UTC, so a wall time outside this is outside the window. */
  private readonly walls: Span;

  constructor(
    private readonly window: Span,
    /** For dates and floating times. */
    private readonly home: Zone,
  ) {
    this.walls = widened(window, DAY_MS);
  }

  ofPeriod(period: Period): Span[] {
    const { start } = period;
    const ends = [start.wall, start.wall + wallLengthOf(period)];
    // Most of a calendar is its past, which is not worth converting.
    if (Math.max(...ends) < this.walls.start || Math.min(...ends) > this.walls.end) return [];
    return this.placed(start, this.durationOf(period));
  }

  /** `overrides` are the events that stand in for some of its occurrences. They are not among the result. */
  ofEvent(event: CalendarEvent, overrides: CalendarEvent[]): Span[] {
    const isSkipped = this.matcher(event.start, [
      ...event.exceptions,
      ...overrides.flatMap(({ replaces }) => replaces ?? []),
    ]);
    const changes = overrides
      .flatMap(({ changesLater, replaces, ...change }) =>
        changesLater && replaces ? [{ ...change, replaces }] : [],
      )
      .sort((one, other) => other.replaces.wall - one.replaces.wall);
    if (event.isFree && changes.length === 0) return [];
    if (event.rules.length + event.additions.length === 0) {
      const spans = this.ofPeriod(event);
      return spans.length > 0 && isSkipped(event.start) ? [] : spans;
    }

    // Not asked for sooner, so that a broken series which ended long ago is no failure.
    let duration: Duration | undefined;
    const reach = Math.max(
      0,
      ...changes.map((change) => Math.abs(this.shiftOf(change)) + lengthOf(this.durationOf(change))),
    );
    const walls = widened(
      { start: this.walls.start - Math.abs(wallLengthOf(event)) - DAY_MS, end: this.walls.end },
      reach,
    );
    const repeated = event.rules
      .flatMap((rule) => repetitionsOf(rule, event.start.wall, event.start.zone ?? this.home, walls))
      .map((wall) => ({ start: { ...event.start, wall } }));
    const additions = event.additions.map((addition) => ({
      ...addition,
      start: inSeries(addition.start, event.start),
    }));

    return [event, ...repeated, ...additions]
      .filter(({ start }) => !isSkipped(start))
      .flatMap(({ start, end }: Addition) => {
        const change = changes.find(({ replaces }) => this.instantOf(replaces) <= this.instantOf(start));
        if ((change ?? event).isFree) return [];
        if (change)
          return this.placed({ ...start, wall: start.wall + this.shiftOf(change) }, this.durationOf(change));
        return this.ofPeriod({ start, end: end ?? (duration ??= this.durationOf(event)) });
      });
  }

  /** An override that gives no end lasts as long as the others of its series. */
  ofOverride(override: CalendarEvent, master?: CalendarEvent): Span[] {
    if (override.isFree) return [];
    const end = override.hasEnd || !master ? override.end : this.durationOf(master);
    return this.ofPeriod({ start: override.start, end });
  }

  private instantOf({ wall, zone = this.home }: Pick<Time, 'wall' | 'zone'>): number {
    return zone(wall);
  }

  private shiftOf({ start, replaces }: { start: Time; replaces: Time }): number {
    return start.zone === replaces.zone
      ? start.wall - replaces.wall
      : this.instantOf(start) - this.instantOf(replaces);
  }

  private durationOf({ start, end }: Period): Duration {
    const duration = !('wall' in end)
      ? end
      : start.isDate
        ? { days: Math.ceil((end.wall - start.wall) / DAY_MS), ms: 0 }
        : {
            days: 0,
            ms: this.instantOf({ wall: end.wall, zone: end.zone ?? start.zone }) - this.instantOf(start),
          };
    if (lengthOf(duration) < 0) throw new Error('It ends before it starts');
    return start.isDate && lengthOf(duration) === 0 ? { days: 1, ms: 0 } : duration;
  }

  private placed(time: Time, { days, ms }: Duration): Span[] {
    const start = this.instantOf(time);
    const end = ms + (days === 0 ? start : this.instantOf({ ...time, wall: time.wall + days * DAY_MS }));
    return start < end && overlap({ start, end }, this.window) ? [{ start, end }] : [];
  }

  /** Whether one of `times` names an occurrence of the series that begins at `first`. Programs mix dates and times. */
  private matcher(first: Time, times: Time[]): (occurrence: Time) => boolean {
    const [days, instants] = [new Set<number>(), new Set<number>()];
    for (const { wall, isDate, zone = first.zone } of times) {
      // For a whole day, a time in UTC is some zone's midnight.
      if (first.isDate && zone === UTC) days.add(Math.round(wall / DAY_MS));
      else if (first.isDate || isDate) days.add(dayOf(wall));
      else instants.add(this.instantOf({ wall, zone }));
    }
    return (time) => days.has(dayOf(time.wall)) || (instants.size > 0 && instants.has(this.instantOf(time)));
  }
}

/** An added date takes what it leaves open from its series: the zone, and the time of day. */
function inSeries(time: Time, first: Time): Time {
  if (time.isDate) return { ...first, wall: time.wall + first.wall - dayOf(first.wall) * DAY_MS };
  return { ...time, zone: time.zone ?? first.zone };
}
