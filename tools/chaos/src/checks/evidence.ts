import type { Interview } from '@muster/contracts';
import { groupBy } from '@muster/server/runtime';
import type { Struck } from '../faults';
import type { Application, Ledger, Outcome } from '../ledger';
import type { Observed } from '../observing';

export interface Evidence {
  ledger: Ledger;
  struck: Struck[];
  observed: Observed;
}

/** Gives a sentence for each thing that is wrong. */
export type Check = (evidence: Evidence) => Iterable<string>;

/** One application as its sender knows it, beside what Muster holds under that address. */
export interface Case {
  sent: Application;
  stored: Observed['applicants'];
  interviews: Interview[];
}

export function casesOf({ ledger, observed }: Evidence): Case[] {
  const applicants = groupBy(observed.applicants, ({ personalInfo }) => personalInfo.email);
  const interviews = groupBy(observed.interviews, ({ applicantId }) => applicantId);
  return ledger.applications.map((sent) => {
    const stored = applicants.get(sent.email) ?? [];
    return { sent, stored, interviews: stored.flatMap(({ _id }) => interviews.get(_id) ?? []) };
  });
}

/** Whether something may exist this many times, given what its client was told. Undefined is never asked for. */
export const fits = (count: number, outcome: Outcome | undefined): boolean =>
  outcome === 'unsure' ? count <= 1 : count === Number(outcome === 'acknowledged');
