// `npm run chaos`: breaks a Muster of its own under load, and checks that nothing was lost.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { MINUTE_MS } from '@muster/time';
import { judge } from './checks';
import { readOptions, USAGE } from './options';
import { planFaults } from './plan';
import { reportOf } from './report';
import { runChaos } from './run';

const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

async function passes(
  { seed, count, breaksOutbox }: ReturnType<typeof readOptions>,
  folder: string,
): Promise<boolean> {
  const stopping = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) process.on(name, () => stopping.abort());
  const startedAt = Date.now();
  console.log(`${count} faults from seed ${seed}`);
  const evidence = await runChaos({
    dataFolder: path.join(folder, 'data'),
    faults: planFaults(seed, count),
    breaksOutbox,
    signal: stopping.signal,
    tell: (progress) => console.error(`${new Date().toISOString()} ${progress}`),
  });
  const verdicts = judge(evidence);
  writeFileSync(path.join(folder, 'evidence.json'), JSON.stringify({ verdicts, ...evidence }));
  console.log(
    `\n${reportOf(evidence, verdicts)}\n\nIt took ${((Date.now() - startedAt) / MINUTE_MS).toFixed(1)} minutes.`,
  );
  return verdicts.every(({ breaches }) => breaches.length === 0);
}

async function main(): Promise<number> {
  const options = readOptions(process.argv.slice(2));
  const folder = mkdtempSync(path.join(tmpdir(), 'muster-chaos-'));
  const hasPassed = await passes(options, folder).catch((error: unknown) =>
    console.error(`The run did not finish: ${messageOf(error)}`),
  );
  if (hasPassed) rmSync(folder, { recursive: true });
  else console.error(`The data and the logs are kept in ${folder}`);
  return hasPassed ? 0 : 1;
}

process.exitCode = await main().catch((error: unknown) => {
  console.error(`${messageOf(error)}\nUsage: ${USAGE}`);
  return 2;
});
