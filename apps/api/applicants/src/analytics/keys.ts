/** Each kind of counter, and the field of a tally that holds it, so that a report reads only those that it needs. */
const GROUP_OF = {
  applied: 'main',
  scored: 'main',
  scoreTenths: 'main',
  interviewed: 'main',
  hired: 'main',
  hireHours: 'main',
  filled: 'main',
  fillHours: 'main',
  offer: 'main',
  got: 'flow',
  stayed: 'flow',
  stayHours: 'flow',
  reason: 'flow',
  unstated: 'flow',
  decided: 'flow',
  interviewer: 'flow',
  minutes: 'flow',
  stageGot: 'stages',
  stageStayed: 'stages',
  stageStayHours: 'stages',
  job: 'jobs',
  quarter: 'quarters',
} as const;

export type Kind = keyof typeof GROUP_OF;
export type Group = (typeof GROUP_OF)[Kind];
export type Counts = Record<string, number>;

// A key is a field's name in MongoDB, where a dot or a dollar sign means something.
const escape = (part: string | number): string => encodeURIComponent(part).replaceAll('.', '%2E');

export const keyOf = (kind: Kind, ...parts: (string | number)[]): string =>
  [kind, ...parts.map(escape)].join(':');

export const kindOf = (key: string): Kind => key.split(':', 1)[0] as Kind;
export const partsOf = (key: string): string[] => key.split(':').slice(1).map(decodeURIComponent);
export const groupOf = (key: string): Group => GROUP_OF[kindOf(key)];

export function addTo(sum: Map<string, number>, key: string, amount: number): void {
  sum.set(key, (sum.get(key) ?? 0) + amount);
}
