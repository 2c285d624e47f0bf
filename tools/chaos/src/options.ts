import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';

export const USAGE = 'npm run chaos -- [--seed NUMBER] [--faults NUMBER] [--break-outbox]';

const LARGEST_SEED = 2_147_483_646;
const MOST_FAULTS = 10_000;

function wholeNumber(option: string, text: string, least: number, most: number): number {
  const number = Number(text);
  if (/^\d+$/.test(text) && number >= least && number <= most) return number;
  throw new Error(`--${option} takes a whole number from ${least} to ${most}, not "${text}"`);
}

export function readOptions(args: string[]): { seed: number; count: number; breaksOutbox: boolean } {
  const { values } = parseArgs({
    args,
    options: {
      seed: { type: 'string', default: `${randomInt(1, 1_000_000)}` },
      faults: { type: 'string', default: '100' },
      'break-outbox': { type: 'boolean', default: false },
    },
  });
  return {
    seed: wholeNumber('seed', values.seed, 1, LARGEST_SEED),
    count: wholeNumber('faults', values.faults, 0, MOST_FAULTS),
    breaksOutbox: values['break-outbox'],
  };
}
