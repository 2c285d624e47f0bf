import type { Subscriber } from '@muster/contracts';
import { HOUR_MS, MINUTE_MS } from '@muster/time';
import { zoned } from '@muster/time/days';

const DIGEST_TIME = '08:00';
const MONDAY = 1;

const PROMPT_PER_HOUR = 6;
const PAUSE_WHEN_BUSY_MS = 10 * MINUTE_MS;
/** From this many, it looks like a bulk action, which may stall for a while before it goes on. */
const MANY = 10;
const QUIET_MS = { few: 2000, many: 20_000 };
const LONGEST_GATHERING_MS = 10 * MINUTE_MS;

/** The first 08:00 after `now` in the member's zone, on a Monday if their mail is weekly. */
export function nextDigestAt(
  { email, preferences }: Pick<Subscriber['choices'], 'email' | 'preferences'>,
  now: Date,
): Date {
  const timeZone = preferences.timezone;
  let day = zoned(now.getTime(), timeZone).toPlainDate();
  for (; ; day = day.add({ days: 1 })) {
    const at = new Date(day.toZonedDateTime({ timeZone, plainTime: DIGEST_TIME }).epochMilliseconds);
    if (at > now && (email.frequency !== 'weekly' || day.dayOfWeek === MONDAY)) return at;
  }
}

export interface Waiting {
  count: number;
  firstAt: Date;
  lastAt: Date;
}

/** When prompt news may go: once more has stopped coming, and further apart after a busy hour. */
export function nextPromptAt({ count, firstAt, lastAt }: Waiting, sentAt: Date[]): Date {
  const quiet = lastAt.getTime() + (count >= MANY ? QUIET_MS.many : QUIET_MS.few);
  const gathered = Math.min(quiet, firstAt.getTime() + LONGEST_GATHERING_MS);
  const recent = sentAt.map(Number).filter((time) => time > gathered - HOUR_MS);
  return new Date(
    recent.length < PROMPT_PER_HOUR ? gathered : Math.max(gathered, Math.max(...recent) + PAUSE_WHEN_BUSY_MS),
  );
}

export const withSending = (sentAt: Date[], now: Date): Date[] => [...sentAt, now].slice(-PROMPT_PER_HOUR);
