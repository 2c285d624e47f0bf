import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE_MS } from '@muster/time';
import { openJob } from './applications';
import { casesFor } from './cases';
import type { Company } from './company';
import { inTurn, median, verdict } from './figures';
import { materialOf } from './material';

const SERVICES = ['gateway', 'auth', 'jobs', 'applicants', 'interviews', 'notifications'];
const MAX_MEGABYTES = 200;
/** From the second quarter to the last. In the first, code is still being compiled. */
const MAX_RISE = 1.05;
const EVERY_MS = { request: 200, application: 2000, move: 2000, sample: 5000 };

export async function soak(company: Company, resumes: File[], minutes: number): Promise<void> {
  const { call, instance } = company;
  const [cases, { jobId, apply }] = [casesFor(await materialOf(company)), await openJob(company, call)];
  const end = performance.now() + minutes * MINUTE_MS;
  const every = async (ms: number, work: (turn: number) => unknown): Promise<number> => {
    let turn = 0;
    for (; performance.now() < end; turn++) await Promise.all([work(turn), sleep(ms)]);
    return turn;
  };
  const samples: Record<string, number>[] = [];
  const [requests, applications] = await Promise.all([
    every(EVERY_MS.request, (turn) =>
      company.time(inTurn(cases, turn).address(Math.floor(turn / cases.length))),
    ),
    every(EVERY_MS.application, (turn) => apply(inTurn(resumes, turn))),
    every(EVERY_MS.move, async (turn) => {
      const [row] = (await call('GET /applicants', { query: { jobId, minScore: 0, limit: 1 } })).data;
      const current = inTurn(['reviewing', 'shortlisted', 'interview'] as const, turn);
      if (row) await call('PUT /applicants/:id', { params: { id: row._id }, body: { status: { current } } });
    }),
    every(EVERY_MS.sample, () => samples.push(instance.residentMegabytes())),
  ]);

  console.log(
    `\nResident MB in ${minutes} minutes of ${requests} requests, ${applications} applications and their moves`,
  );
  console.log(`${''.padEnd(14)}The median of each quarter, and the most`);
  for (const name of Object.keys(samples[0] ?? {})) {
    const sizes = samples.map((sample) => sample[name] ?? NaN);
    const quarters = [0, 1, 2, 3].map((quarter) =>
      median(sizes.slice((quarter * sizes.length) / 4, ((quarter + 1) * sizes.length) / 4)),
    );
    const [, second = NaN, , last = NaN] = quarters;
    const isMet =
      !SERVICES.includes(name) || (Math.max(...sizes) <= MAX_MEGABYTES && last <= second * MAX_RISE);
    const cells = [...quarters, Math.max(...sizes)].map((size) => String(size).padStart(6));
    console.log(`${name.padEnd(14)}${cells.join('')}${verdict(isMet)}`);
  }
}
