import { checkApplications } from './applications';
import { checkBookings } from './bookings';
import { checkAnswers, checkIntake, HANG_MS } from './callers';
import type { Check, Evidence } from './evidence';
import { checkMail } from './mail';
import { checkRecount } from './recount';

const CHECKS = {
  applications: ['Every acknowledged application exists once, with its file and a score', checkApplications],
  bookings: ['No interviewer is booked twice, and every acknowledged booking stands', checkBookings],
  mail: ['Every owed mail arrived, and repeated only where its sender died', checkMail],
  recount: ['Copies and counters equal a recount, and nothing is left unfinished', checkRecount],
  answers: [`Every call got its answer or a 503 within ${HANG_MS / 1000} s`, checkAnswers],
  intake: ['Applications were taken while a part that they do not need was down', checkIntake],
} satisfies Record<string, [promise: string, check: Check]>;

export interface Verdict {
  name: string;
  promise: string;
  breaches: string[];
}

export const judge = (evidence: Evidence): Verdict[] =>
  Object.entries(CHECKS).map(([name, [promise, check]]) => ({
    name,
    promise,
    breaches: [...check(evidence)],
  }));
