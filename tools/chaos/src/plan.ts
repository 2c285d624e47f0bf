import { SERVICES } from '@muster/contracts';
import { Random } from '@muster/harness';

/** The names in `run.json`. */
const PROCESSES = ['gateway', ...SERVICES, 'mongodb', 'nats', 'redis', 's3'] as const;
export type ProcessName = (typeof PROCESSES)[number];

type Harm =
  | { kind: 'kill' | 'freeze'; target: ProcessName }
  | { kind: 'wipe'; target: 'redis' }
  | { kind: 'stop' | 'defer'; target: 'smtp' }
  | { kind: 'error' | 'hang' | 'garble'; target: 'model' };

export type Fault = Harm & {
  /** How long it is kept up. A kill lasts until the launcher has mended it. */
  holdMs: number;
  /** From the moment that Muster is healthy again to the next fault, which so meets this one's backlog. */
  restMs: number;
};

const HARMS: Harm[] = [
  ...PROCESSES.flatMap((target): Harm[] => [
    { kind: 'kill', target },
    { kind: 'freeze', target },
  ]),
  { kind: 'wipe', target: 'redis' },
  { kind: 'stop', target: 'smtp' },
  { kind: 'defer', target: 'smtp' },
  { kind: 'error', target: 'model' },
  { kind: 'hang', target: 'model' },
  { kind: 'garble', target: 'model' },
];

/** The longest outlasts the 10 s after which a process's events and tasks go to another, and the wait that is a hang. */
const FREEZES_MS = [2000, 6000, 16_000];

export const nameOf = ({ kind, target }: Harm): string => `${kind} ${target}`;

/** Every harm comes once, in a shuffled order, before any comes again; in three rounds, each freeze has each length. */
export function planFaults(seed: number, count: number): Fault[] {
  const random = new Random(seed);
  // Its first number is in proportion to a small seed.
  random.next();
  const firstLength = random.between(0, FREEZES_MS.length - 1);
  const faults: Fault[] = [];
  for (let round = 0; faults.length < count; round++)
    for (const harm of random.some(HARMS, HARMS.length)) {
      const length =
        (firstLength + round + PROCESSES.findIndex((name) => name === harm.target)) % FREEZES_MS.length;
      const heldMs = harm.kind === 'freeze' ? (FREEZES_MS[length] ?? 0) : random.between(3000, 6000);
      const isInstant = harm.kind === 'kill' || harm.kind === 'wipe';
      faults.push({ ...harm, holdMs: isInstant ? 0 : heldMs, restMs: random.between(200, 2000) });
    }
  return faults.slice(0, count);
}
