import { DAY_MS } from '@muster/time';
import { RRuleTemporal } from 'rrule-temporal';
import { widened, type Span } from '../../slots/spans';
import { CalendarError } from '../fault';
import type { Zone } from './zones';

const MAX_STEPS = 50_000;
const UNTIL = /^UNTIL=(\d{4})(\d\d)(\d\d)(?:T(\d\d)(\d\d)(\d\d)(Z)?)?$/;

function limitOf(part: string | undefined): { last: number; isUtc: boolean } {
  if (!part) return { last: Infinity, isUtc: false };
  const [, year, month, day, hour = '23', minute = '59', second = '59', utc] = UNTIL.exec(part) ?? [];
  const last = Date.parse(`${year}-${month}-${day}T${hour}:${minute}:${second}Z`);
  if (Number.isNaN(last)) throw new Error('UNTIL is not a date');
  return { last, isUtc: Boolean(utc) };
}

/**
 * The wall times within `walls` at which a rule repeats. It is expanded on a clock that never changes, which serves
 * a zone that only its file defines as well as any other. Only `UNTIL` can be an instant.
 */
export function repetitionsOf(rule: string, first: number, zone: Zone, walls: Span): number[] {
  const parts = rule.split(';').filter((part) => part && !part.startsWith('X-'));
  const until = parts.find((part) => part.startsWith('UNTIL='));
  const { last, isUtc } = limitOf(until);
  if (first > walls.end || last < widened(walls, DAY_MS).start) return [];
  if (!parts.some((part) => /^FREQ=((SECOND|MINUTE|HOUR|DAI|WEEK|MONTH|YEAR)LY)$/.test(part)))
    throw new Error('No frequency');

  const start = new Date(first).toISOString().replace(/[-:]|\.000/g, '');
  const repetition = new RRuleTemporal({
    rruleString: `DTSTART:${start}\nRRULE:${parts.filter((part) => part !== until).join(';')}`,
    maxIterations: MAX_STEPS,
    maxCandidateEvaluations: MAX_STEPS,
  });
  try {
    return repetition
      .between(new Date(Math.max(first, walls.start)), new Date(Math.min(walls.end, last + DAY_MS)), true)
      .map(({ epochMilliseconds }) => epochMilliseconds)
      .filter((wall) => (isUtc ? zone(wall) : wall) <= last);
  } catch (error) {
    throw /maximum/i.test(String(error)) ? new CalendarError('CALENDAR_TOO_LARGE', rule) : error;
  }
}
