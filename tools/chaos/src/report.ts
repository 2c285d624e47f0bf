import { groupBy } from '@muster/server/runtime';
import type { Verdict } from './checks';
import { applicationsDuring, overlaps, waitOf } from './checks/callers';
import type { Evidence } from './checks/evidence';
import type { Struck } from './faults';
import { nameOf } from './plan';

const BREACHES_SHOWN = 12;

function seconds(milliseconds: number[], share: number): string {
  const value = milliseconds.toSorted((one, other) => one - other)[
    Math.ceil(share * milliseconds.length) - 1
  ];
  return value === undefined ? '-' : (value / 1000).toFixed(1);
}

function rowOf(name: string, faults: Struck[], { ledger: { calls }, struck }: Evidence): string[] {
  const met = calls.filter((call) => faults.some((fault) => overlaps(call, fault)));
  const refusals = met.filter(({ status }) => status === 503).map((call) => waitOf(call, struck));
  const applications = applicationsDuring(faults, calls, struck);
  return [
    name,
    `${faults.length}`,
    seconds(
      faults.map(({ from, until, holdMs }) => until - from - holdMs),
      1,
    ),
    `${met.length}`,
    `${refusals.length}`,
    seconds(refusals, 0.5),
    seconds(
      met.map((call) => waitOf(call, struck)),
      1,
    ),
    applications.length > 0
      ? `${applications.filter(({ status }) => status === 200).length} of ${applications.length}`
      : '-',
  ];
}

function faultTable(evidence: Evidence): string[] {
  const byName = [...groupBy(evidence.struck, nameOf)].sort(([one], [other]) => one.localeCompare(other));
  const rows = [
    [
      'Fault',
      'Times',
      'Slowest recovery',
      'Calls',
      '503s',
      'Median 503',
      'Longest wait',
      'Applications taken',
    ],
    ...byName.map(([name, faults]) => rowOf(name, faults, evidence)),
    rowOf('all', evidence.struck, evidence),
  ];
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row.map((cell, column) => cell[column === 0 ? 'padEnd' : 'padStart'](widthOf(column))).join('  '),
  );
}

function totals({
  ledger: { applications },
  observed: { applicants, interviews, runs, mails },
}: Evidence): string[] {
  const acknowledged = applications.filter(({ outcome }) => outcome === 'acknowledged');
  const byModel = applicants.filter(({ evaluationBasis }) => evaluationBasis?.model);
  const { size: distinctMails } = new Set(mails.map(({ messageId }) => messageId));
  return [
    `Applications: ${applications.length} sent, ${acknowledged.length} acknowledged, ${applicants.length} stored, ${byModel.length} scored with the model`,
    `Bookings: ${applications.filter(({ booking }) => booking).length} tried, ${interviews.length} made`,
    `Workflow runs: ${runs.length}`,
    `Mails: ${distinctMails}, and ${mails.length - distinctMails} repeats`,
  ];
}

const verdictLines = ({ promise, breaches }: Verdict): string[] => [
  `${breaches.length === 0 ? 'pass' : 'FAIL'}  ${promise}`,
  ...breaches.slice(0, BREACHES_SHOWN).map((breach) => `        ${breach}`),
  ...(breaches.length > BREACHES_SHOWN ? [`        and ${breaches.length - BREACHES_SHOWN} more`] : []),
];

export const reportOf = (evidence: Evidence, verdicts: Verdict[]): string =>
  [
    'Times are in seconds.',
    ...faultTable(evidence),
    '',
    ...totals(evidence),
    '',
    ...verdicts.flatMap(verdictLines),
  ].join('\n');
