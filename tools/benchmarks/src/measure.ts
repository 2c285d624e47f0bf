import type { Instance } from './instance';

const WATCHED = ['gateway', 'applicants'];
const SAMPLE_MS = 500;

/** Prints how long the work took, what it has to say, and the most memory that the busiest processes held meanwhile. */
export async function measure(name: string, instance: Instance, work: () => Promise<unknown>): Promise<void> {
  const samples = [instance.residentMegabytes()];
  const sampler = setInterval(() => samples.push(instance.residentMegabytes()), SAMPLE_MS);
  const start = performance.now();
  const outcome = await work().finally(() => clearInterval(sampler));
  const peaks = WATCHED.map(
    (process) => `${process} ${Math.max(...samples.map((one) => one[process] ?? 0))} MB`,
  );
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  console.log(
    `${name}: ${seconds} s${typeof outcome === 'string' ? ` for ${outcome}` : ''}; at most ${peaks.join(', ')}`,
  );
}
