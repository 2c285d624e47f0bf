// `npm run bench -- RESUME...`: start times, the time from applying to a score, and memory per process.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { timeApplications } from './applying';
import { startInstance } from './instance';

function spread(milliseconds: number[]): string {
  const sorted = milliseconds.toSorted((one, other) => one - other);
  const at = (share: number): number => Math.round(sorted[Math.ceil(share * sorted.length) - 1] ?? NaN);
  return `median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, slowest ${at(1)} ms`;
}

const resumes = process.argv.slice(2).map((file) => new File([readFileSync(file)], path.basename(file)));
if (resumes.length === 0) {
  console.error('Name the resumes to apply with: npm run bench -- FILE...');
  process.exit(2);
}

const folder = mkdtempSync(path.join(tmpdir(), 'muster-bench-'));
const first = await startInstance(folder);
try {
  console.log(`Start on an empty data folder: ${first.startSeconds.toFixed(1)} s`);
  const timings = await timeApplications(first.url, resumes);
  console.log(`${timings.length} applications, one at a time`);
  console.log(`  until acknowledged: ${spread(timings.map(({ acknowledgedMs }) => acknowledgedMs))}`);
  console.log(`  until scored: ${spread(timings.map(({ scoredMs }) => scoredMs))}`);
  console.log('Resident MB afterwards:', first.residentMegabytes());
} finally {
  await first.stop();
}

const second = await startInstance(folder);
console.log(`Restart: ${second.startSeconds.toFixed(1)} s`);
await second.stop();
rmSync(folder, { recursive: true });
