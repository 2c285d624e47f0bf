// `npm run bench:limits [PATTERN]`: tries each limit from the usual size to far over it. See docs/reference/limits.md.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { startInstance } from '../instance';
import { batchLimits } from './batches';
import { costOf, processesIn, type Cost } from './cost';
import { newCompany, type Limit } from './limit';
import { rateLimits } from './rates';
import { requestLimits } from './requests';
import { resumeLimits } from './resumes';

const SECONDS_TO_REFUSE = 5;
/** How far a cost may outgrow its size, and what is too small to tell from idling and uncollected garbage. */
const SLACK = 2;
const NOISE = { cpuSeconds: 0.2, grownMegabytes: 20, readerMegabytes: 100 };
const COSTS = ['cpuSeconds', 'grownMegabytes', 'readerMegabytes'] as const;

async function missesOf(limit: Limit, pids: number[]): Promise<string[]> {
  const { name, under, over, named, secondsToRefuse = SECONDS_TO_REFUSE } = limit;
  const misses: string[] = [];
  if (under[0] && !limit.isRate) await (await limit.prepare(under[0]))();

  let before: { size: number; cost: Cost } | undefined;
  for (const size of [...under, over]) {
    const [refusal = '', cost] = await costOf(pids, await limit.prepare(size));
    const { seconds, cpuSeconds, grownMegabytes, readerMegabytes } = cost;
    const figures = [
      seconds.toFixed(2),
      cpuSeconds.toFixed(2),
      grownMegabytes.toFixed(0),
      readerMegabytes.toFixed(0),
    ];
    console.log(`| ${[name, size.toLocaleString('en'), ...figures, refusal].join(' | ')} |`);

    if (size === over) {
      if (!named.test(refusal)) misses.push('the refusal does not name the limit');
      if (seconds > secondsToRefuse) misses.push(`the refusal took more than ${secondsToRefuse} s`);
    } else if (refusal) misses.push(`${size} was refused`);
    else
      for (const kind of COSTS)
        if (before && cost[kind] > SLACK * (size / before.size) * Math.max(before.cost[kind], NOISE[kind]))
          misses.push(`${kind} grew faster than the size, at ${size}`);
    before = { size, cost };
  }
  return misses;
}

const wanted = new RegExp(process.argv[2] ?? '', 'i');
const folder = mkdtempSync(path.join(tmpdir(), 'muster-limits-'));
const instance = await startInstance(folder, 0, { RATE_LIMIT_FACTOR: '1' });
const misses: string[] = [];
try {
  console.log('| Limit | Size | Seconds | CPU seconds | Grown by, MB | Reader, MB | Refusal |');
  for (const limitsOf of [requestLimits, resumeLimits, batchLimits, rateLimits])
    for (const limit of await limitsOf(await newCompany(instance.url))) {
      if (!wanted.test(limit.name)) continue;
      const found = await missesOf(limit, processesIn(folder)).catch((error: unknown) => [String(error)]);
      misses.push(...found.map((miss) => `${limit.name}: ${miss}`));
    }
} finally {
  await instance.stop();
  rmSync(folder, { recursive: true, force: true });
}
console.log(misses.length > 0 ? `\nMissed:\n${misses.join('\n')}` : '\nEvery limit holds');
process.exit(misses.length > 0 ? 1 : 0);
