// Nothing here needs Temporal, so the first screen and the candidates' pages can afford it.
export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
/** A day in UTC. One in a time zone may be longer or shorter: see `@muster/time/days`. */
export const DAY_MS = 24 * HOUR_MS;
/** For the expiry of indexes, keys and cookies. */
export const DAY_SECONDS = DAY_MS / 1000;

export const startOfUtcDay = (time: number): number => Math.floor(time / DAY_MS) * DAY_MS;

/** As yyyy-MM-dd. */
export const utcDayAt = (time: number | string | Date): string => new Date(time).toISOString().slice(0, 10);

/** The wait that a Retry-After header asks for, in seconds or until a date. Undefined if it says neither. */
export function retryAfterMs(header: string | null | undefined, now = Date.now()): number | undefined {
  const asked = header ?? '';
  const wait = /^\d+(\.\d+)?$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - now;
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}
