import { test } from '@jest/globals';
import fc from 'fast-check';

export const FUZZ_SEED = Number(process.env.FUZZ_SEED ?? 1);
export const FUZZ_FACTOR = Number(process.env.FUZZ_FACTOR ?? 1);

/** A test that `check` throws for none of the inputs. A failing input is shrunk and shown. */
export function fuzz<T>(title: string, inputs: fc.Arbitrary<T>, runs: number, check: (input: T) => unknown) {
  const property = fc.asyncProperty(inputs, async (input) => void (await check(input)));
  test(
    title,
    () => fc.assert(property, { seed: FUZZ_SEED, numRuns: runs * FUZZ_FACTOR }),
    90_000 * FUZZ_FACTOR,
  );
}
