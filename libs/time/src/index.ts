// Nothing here needs Temporal, so the first screen and the candidates' pages can afford it.
export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
/** A day in UTC. One in a time zone may be longer or shorter: see `@muster/time/days`. */
export const DAY_MS = 24 * HOUR_MS;

export const startOfUtcDay = (time: number): number => Math.floor(time / DAY_MS) * DAY_MS;

/** As yyyy-MM-dd. */
export const utcDayAt = (time: number | string | Date): string => new Date(time).toISOString().slice(0, 10);
