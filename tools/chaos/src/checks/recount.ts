import { isDeepStrictEqual } from 'node:util';
import { rebuildSteps } from '@muster/contracts';
import { groupBy } from '@muster/server/runtime';
import { WORKFLOWS } from '../ledger';
import { casesOf, type Evidence } from './evidence';

const tally = (names: string[]): Record<string, number> =>
  Object.fromEntries([...groupBy(names, (name) => name)].map(([name, all]) => [name, all.length]));

const withoutZeros = (counts: Record<string, number> = {}): Record<string, number> =>
  Object.fromEntries(Object.entries(counts).filter(([, count]) => count !== 0));

function* counters({
  observed: { applicants, counts, applicationsInAnalytics, rebuild },
}: Evidence): Generator<string> {
  const pairs: [name: string, kept: unknown, recounted: unknown][] = [
    [
      'The counts by status',
      withoutZeros(counts.byStatus),
      tally(applicants.map(({ status }) => status.current)),
    ],
    [
      'The counts by stage',
      withoutZeros(counts.byJob[0]?.byStage),
      tally(applicants.map(({ status }) => status.stage.id)),
    ],
    ['The applications in analytics', applicationsInAnalytics, applicants.length],
  ];
  for (const [name, kept, recounted] of pairs)
    if (!isDeepStrictEqual(kept, recounted))
      yield `${name} are ${JSON.stringify(kept)}, but a recount gives ${JSON.stringify(recounted)}`;

  if (rebuild.code !== 0) yield `"muster rebuild" ended with ${rebuild.code}`;
  for (const { title } of Object.values(rebuildSteps)) {
    const line = rebuild.lines.find((one) => one.startsWith(`${title}: `)) ?? `${title}: not reached`;
    if (line !== `${title}: nothing to mend`) yield `"muster rebuild" says "${line}"`;
  }
}

function* copies(evidence: Evidence): Generator<string> {
  const { jobTitle } = evidence.ledger;
  for (const { sent, stored, interviews } of casesOf(evidence)) {
    for (const { position, status } of stored) {
      if (position.title !== jobTitle) yield `${sent.email} is still under the title "${position.title}"`;
      if ((status.current === 'interview') !== interviews.length > 0)
        yield `${sent.email} has the status ${status.current} and ${interviews.length} interviews`;
    }
    for (const interview of interviews)
      if (interview.jobTitle !== jobTitle)
        yield `The interview of ${sent.email} is still under the title "${interview.jobTitle}"`;
  }
}

function* unfinishedWork(evidence: Evidence): Generator<string> {
  for (const [what, count] of Object.entries(evidence.observed.backlog)) yield `${count} ${what} are left`;
  const runs = groupBy(evidence.observed.runs, ({ applicantId }) => applicantId);
  for (const { sent, stored, interviews } of casesOf(evidence))
    for (const { _id, resume, tags } of stored) {
      if (resume.parseStatus.status === 'processing') yield `${sent.email} is still processing`;
      const owed = [WORKFLOWS.on_application, ...(interviews.length > 0 ? [WORKFLOWS.on_interview] : [])];
      const taken = (runs.get(_id) ?? []).map(
        ({ workflowName, steps }) => `${workflowName}: ${steps.map(({ state }) => state).join(' ')}`,
      );
      if (!isDeepStrictEqual(taken.sort(), owed.map(({ subject }) => `${subject}: done done`).sort()))
        yield `The workflow runs of ${sent.email} are ${JSON.stringify(taken)}`;
      if (!isDeepStrictEqual(tags.toSorted(), owed.map(({ tag }) => tag).sort()))
        yield `The tags of ${sent.email} are ${JSON.stringify(tags)}`;
    }
}

export function* checkRecount(evidence: Evidence): Generator<string> {
  yield* counters(evidence);
  yield* copies(evidence);
  yield* unfinishedWork(evidence);
}
