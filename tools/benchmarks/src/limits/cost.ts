// What Muster's own processes spend on some work, from Linux's /proc. The servers behind them are not counted.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { SERVICES } from '@muster/contracts';

export interface Cost {
  seconds: number;
  cpuSeconds: number;
  /** The most that any one of the six processes grew by. */
  grownMegabytes: number;
  /** The most that a process that reads resumes held. */
  readerMegabytes: number;
}

const SERVICE_CAP_MB = 512;
/** A reader ends itself above 768 MB, which it looks at ten times a second. */
const READER_CAP_MB = 900;
const CAP_SECONDS = 600;
const TICKS_A_SECOND = 100;
const SAMPLE_MS = 50;

function proc(pid: number | string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

const megabytesOf = (pid: number): number =>
  Number(/VmRSS:\s*(\d+)/.exec(proc(pid, 'status'))?.[1] ?? 0) / 1024;
const childrenOf = (pid: number): number[] =>
  proc(pid, `task/${pid}/children`).split(' ').filter(Boolean).map(Number);
/** With those of its children that have ended. */
const ticksOf = (pid: number): number =>
  (proc(pid, 'stat').split(') ')[1] ?? '')
    .split(' ')
    .slice(11, 15)
    .reduce((sum, ticks) => sum + Number(ticks), 0);

export function processesIn(dataFolder: string): number[] {
  const { pids } = JSON.parse(readFileSync(path.join(dataFolder, 'run.json'), 'utf8')) as {
    pids: Record<string, number>;
  };
  return ['gateway', ...SERVICES].map((name) => pids[name] ?? 0);
}

/** Throws as soon as a cap is passed or a process dies. */
export async function costOf<T>(pids: number[], work: () => Promise<T>): Promise<[T, Cost]> {
  const cpu = (): number =>
    [...pids, ...pids.flatMap(childrenOf)].reduce((sum, pid) => sum + ticksOf(pid), 0) / TICKS_A_SECOND;
  const [start, cpuBefore, held] = [performance.now(), cpu(), pids.map(megabytesOf)];
  const seconds = (): number => (performance.now() - start) / 1000;
  let [grownMegabytes, readerMegabytes] = [0, 0];

  function sample(): string | undefined {
    const now = pids.map(megabytesOf);
    grownMegabytes = Math.max(grownMegabytes, ...now.map((size, index) => size - (held[index] ?? 0)));
    readerMegabytes = Math.max(readerMegabytes, ...pids.flatMap(childrenOf).map(megabytesOf));
    if (now.includes(0)) return 'A process died';
    if (Math.max(...now) > SERVICE_CAP_MB) return `A process held more than ${SERVICE_CAP_MB} MB`;
    if (readerMegabytes > READER_CAP_MB) return `A reader held more than ${READER_CAP_MB} MB`;
    return seconds() > CAP_SECONDS ? `It took more than ${CAP_SECONDS} s` : undefined;
  }

  let sampler: NodeJS.Timeout | undefined;
  const capped = new Promise<never>((_, reject) => {
    sampler = setInterval(() => {
      const breach = sample();
      if (breach) reject(new Error(breach));
    }, SAMPLE_MS);
  });
  const outcome = await Promise.race([work(), capped]).finally(() => clearInterval(sampler));
  sample();
  return [outcome, { seconds: seconds(), cpuSeconds: cpu() - cpuBefore, grownMegabytes, readerMegabytes }];
}
