import { fork } from 'node:child_process';
import { once } from 'node:events';
import { casesFor, type Case } from './cases';
import { timeGet, type Company } from './company';
import { inTurn, median, percentile, verdict } from './figures';
import { materialOf } from './material';

const WARM_UP_ROUNDS = 30;
const ROUNDS = 60;
const MAX_GROWTH = 1.5;

interface Measured extends Case {
  large: number[];
  small: number[];
  refusals: number;
  smallAddress: Case['address'];
}

const cell = (value: number): string => value.toFixed(1).padStart(7);

function print(cases: Measured[], baseline: number[]): void {
  const width = Math.max(...cases.map(({ name }) => name.length));
  console.log(`\n${''.padEnd(width)} median   95th  ratio target  small growth`);
  console.log(`${'Baseline'.padEnd(width)}${cell(median(baseline))}${cell(percentile(baseline, 0.95))}`);
  for (const { name, times, large, small, refusals } of cases) {
    const [ratio, growth] = [median(large) / median(baseline), median(large) / median(small)];
    const figures = [median(large), percentile(large, 0.95), ratio, times, median(small), growth];
    const misses = [
      ratio > times && 'ratio',
      growth > MAX_GROWTH && 'growth',
      refusals > 0 && `${refusals} refused`,
    ].filter(Boolean);
    console.log(
      `${name.padEnd(width)}${figures.map(cell).join('')}${verdict(misses.length === 0)} ${misses.join(', ')}`,
    );
  }
}

/** A list that is stopped for taking too long is a miss, and no reason to lose the other figures. */
function timeOrRefusal(company: Company, one: Measured, turn: number): Promise<number> {
  const start = performance.now();
  return company.time(one.address(turn)).catch((error: unknown) => {
    console.error(String(error));
    one.refusals += 1;
    return performance.now() - start;
  });
}

/** The baseline and the two sizes take turns request by request, so that the machine's moods touch all alike. */
export async function timeRequests(large: Company, small: Company, matching: string): Promise<void> {
  const [material, smallCases] = [await materialOf(large), casesFor(await materialOf(small))];
  const cases = casesFor(material)
    .map((one, index): Measured => ({
      ...one,
      large: [],
      small: [],
      refusals: 0,
      smallAddress: inTurn(smallCases, index).address,
    }))
    .filter(({ name }) => name.toLowerCase().includes(matching.toLowerCase()));
  const server = fork(new URL('baseline.js', import.meta.url), [large.instance.mongodbUrl, large.id]);
  try {
    const [url] = (await once(server, 'message')) as [string];
    const baseline: number[] = [];
    for (let turn = 0; turn < WARM_UP_ROUNDS + ROUNDS; turn++)
      for (const one of cases) {
        baseline.push(await timeGet(`${url}/?to=${inTurn(material.people, baseline.length).createdAt}`));
        const times = [
          await timeOrRefusal(large, one, turn),
          await small.time(one.smallAddress(turn)),
        ] as const;
        if (turn < WARM_UP_ROUNDS) continue;
        one.large.push(times[0]);
        one.small.push(times[1]);
      }
    console.log(
      `\nMilliseconds for ${ROUNDS} requests of each kind at ${large.size} applicants; "small" is the median at ${small.size}`,
    );
    print(cases, baseline.slice(WARM_UP_ROUNDS * cases.length));
  } finally {
    server.kill();
  }
}
