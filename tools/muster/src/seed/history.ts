import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import type { Company, Job, SeedBatch, SeededDates, SeededOutcome, ServiceName } from '@muster/contracts';
import { DAY_MS, HOUR_MS } from '@muster/time';
import { UserError } from '../../bin/lib/terminal.js';
import type { Crowd } from './applicants';
import type { Instance } from './instance';
import type { Opening } from './jobs';

interface History {
  company: Company;
  crowd: Crowd;
  openings: (Opening & { job: Job })[];
  /** Those that already have applicants. Their people are still made up, so that the others stay the same. */
  doneJobIds?: string[];
  onStored?(count: number): void;
}

const DAYS_TO_CLOSE = 25;

/** Each service's own program stores its part, since only it knows its records. */
async function write(
  service: ServiceName,
  records: Iterable<object>,
  { root, environment }: Instance,
  onAnswer?: (line: string) => void,
): Promise<void> {
  const writer = spawn(process.execPath, [path.join(root, `dist/api/${service}/seed.js`)], {
    env: environment,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  createInterface({ input: writer.stdout }).on('line', (line) => onAnswer?.(line));
  function* lines(): Generator<string> {
    for (const record of records) yield `${JSON.stringify(record)}\n`;
  }
  const [, [code]] = (await Promise.all([pipeline(lines(), writer.stdin), once(writer, 'close')])) as [
    unknown,
    unknown[],
  ];
  if (code !== 0) throw new UserError(`The ${service} service’s records could not all be stored.`);
}

function datesOf({ job, days }: History['openings'][number]): SeededDates {
  const daysAgo = (count: number): number => Date.now() - Math.max(0, count) * DAY_MS;
  const closedAt = job.status === 'closed' ? daysAgo(days.to - DAYS_TO_CLOSE) : undefined;
  return { jobId: job._id, publishedAt: daysAgo(days.from) - HOUR_MS, closedAt };
}

/** Gives jobs a past: applicants, moves, interviews, scorecards and visits. */
export async function writeHistory(
  { company, crowd, openings, doneJobIds = [], onStored }: History,
  instance: Instance,
): Promise<void> {
  const due = openings.filter(({ job }) => !doneJobIds.includes(job._id));
  if (due.length === 0) return;
  const dates = due.map(datesOf);
  await write('jobs', dates, instance);

  function* batches(): Generator<SeededDates | SeedBatch> {
    yield* dates;
    for (const opening of openings)
      for (const batch of crowd.batchesFor(opening, opening.job))
        if (due.includes(opening)) yield { job: opening.job, policy: company.settings, ...batch };
  }
  const outcomes: SeededOutcome[] = [];
  let stored = 0;
  await write('applicants', batches(), instance, (line) => {
    const outcome = JSON.parse(line) as SeededOutcome;
    outcomes.push(outcome);
    onStored?.((stored += outcome.applications.length));
  });
  await Promise.all([
    write('jobs', outcomes, instance),
    write(
      'interviews',
      outcomes.map((outcome) => ({ ...outcome, timeZone: company.timeZone })),
      instance,
    ),
  ]);
}
