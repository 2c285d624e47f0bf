import type { Struck } from '../faults';
import { APPLYING, type Call } from '../ledger';
import { nameOf, type Fault } from '../plan';
import type { Evidence } from './evidence';

/** A wait of more than this is a hang, whatever answer ends it. */
export const HANG_MS = 10_000;

/** An application needs none of these. */
const DISPENSABLE: Fault['target'][] = [
  'auth',
  'jobs',
  'interviews',
  'notifications',
  'redis',
  'smtp',
  'model',
];

/** How a booking is lost to a rival. */
const FAIR_REFUSALS = ['SLOT_TAKEN', 'SCHEDULE_CONFLICT', 'NO_SLOTS'];

export const overlaps = (call: Call, fault: Struck): boolean =>
  call.from < fault.until && call.until > fault.from;

/** Less the time in which the gateway was frozen, when nothing is there to answer. */
export function waitOf(call: Call, struck: Struck[]): number {
  const frozen = struck.filter(({ kind, target }) => kind === 'freeze' && target === 'gateway');
  return frozen.reduce(
    (wait, { from, holdMs }) =>
      wait - Math.max(0, Math.min(call.until, from + holdMs) - Math.max(call.from, from)),
    call.until - call.from,
  );
}

function describe(call: Call, struck: Struck[]): string {
  const during = struck.filter((fault) => overlaps(call, fault)).map(nameOf);
  return `${call.route} at ${new Date(call.from).toISOString()} (${during.join(', ') || 'between faults'})`;
}

export function* checkAnswers({ ledger, struck }: Evidence): Generator<string> {
  for (const call of ledger.calls) {
    const { status, code = '' } = call;
    const wait = waitOf(call, struck);
    if (wait > HANG_MS) yield `${describe(call, struck)} waited ${(wait / 1000).toFixed(1)} s`;
    const isCutOff =
      status === 0 && struck.some((fault) => fault.target === 'gateway' && overlaps(call, fault));
    if (status !== 200 && status !== 503 && !isCutOff && !FAIR_REFUSALS.includes(code))
      yield `${describe(call, struck)} got ${status} ${code}`;
  }
}

/** The first tries that met one of these faults, and no fault that may rightly refuse them. */
export const applicationsDuring = (faults: Struck[], calls: Call[], struck: Struck[]): Call[] =>
  calls.filter(
    (call) =>
      call.route === APPLYING &&
      !call.isRetry &&
      faults.some((fault) => overlaps(call, fault)) &&
      struck.every((other) => DISPENSABLE.includes(other.target) || !overlaps(call, other)),
  );

export function* checkIntake({ ledger, struck }: Evidence): Generator<string> {
  const calls = applicationsDuring(struck, ledger.calls, struck);
  if (
    calls.length === 0 &&
    struck.filter(({ target }) => DISPENSABLE.includes(target)).length >= DISPENSABLE.length
  )
    yield 'No application met such a fault, so the run shows nothing';
  for (const call of calls)
    if (call.status !== 200) yield `${describe(call, struck)} got ${call.status} ${call.code}`;
}
