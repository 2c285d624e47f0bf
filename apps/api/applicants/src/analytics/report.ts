import {
  NO_DEPARTMENT,
  UNSTATED_REASONS,
  type AnalyticsReport,
  type FunnelStep,
  type Headline,
  type RejectionReason,
  type Signature,
  type SourceRow,
} from '@muster/contracts';
import { BAND_WIDTH } from './entries';
import { listOf, type Figures } from './figures';
import type { Intake } from './ledger';
import { emptySourceSum, type SourceSum } from './sums';

type Narrowing = Omit<SourceRow['hires']['list'], 'figure'>;

const MAX_SOURCES = 100;

const percentOf = (part: number, whole: number): number | null =>
  whole === 0 ? null : Math.round((part * 1000) / whole) / 10;

const meanOf = (tenths: number, count: number): number | null =>
  count === 0 ? null : Math.round(tenths / count) / 10;

export const intakeOf = (
  { applied, hired }: Intake,
  by: Narrowing,
): Pick<SourceRow, 'applications' | 'hires'> => ({
  applications: { count: applied, list: { ...listOf('applied'), ...by } },
  hires: { count: hired, list: { ...listOf('hired'), ...by } },
});

/** The figures of an earlier period name its days in their lists. */
export function headlineOf(figures: Figures, days?: Narrowing): Headline {
  const counted: Figures['counted'] = (...name) => {
    const { count, list } = figures.counted(...name);
    return { count, list: { ...list, ...days } };
  };
  const [applications, scored, hires] = [counted('applied'), counted('scored'), counted('hired')];
  const [accepted, declined] = [counted('offer', 'accepted'), counted('offer', 'declined')];
  return {
    applications,
    scored,
    averageScore: meanOf(figures.total('scoreTenths'), scored.count),
    hires,
    hireRate: percentOf(hires.count, applications.count),
    timeToHire: figures.duration(hires, 'hireHours'),
    timeToFill: figures.duration(counted('filled'), 'fillHours'),
    offers: {
      made: counted('offer'),
      accepted,
      declined,
      pending: counted('offer', 'pending'),
      rescinded: counted('offer', 'rescinded'),
      acceptanceRate: percentOf(accepted.count, accepted.count + declined.count),
    },
  };
}

export function funnelOf(figures: Figures): FunnelStep[] {
  return figures.steps.map(({ id, name, status }, index) => {
    const reached = figures.counted('reached', id);
    const next = figures.steps[index + 1];
    return {
      status,
      stage: figures.pipeline && { id, name },
      reached,
      open: figures.counted('at', id, 'open'),
      rejected: figures.counted('at', id, 'rejected'),
      withdrawn: figures.counted('at', id, 'withdrawn'),
      passRate: next ? percentOf(figures.counted('reached', next.id).count, reached.count) : null,
      stay: figures.duration(
        figures.counted('stayed', id),
        figures.pipeline ? 'stageStayHours' : 'stayHours',
        id,
      ),
    };
  });
}

/** `cents` is by board, and absent if it is not known. A board that was paid and brought nobody has a row too. */
export function sourcesOf(sums: Map<string, SourceSum>, cents?: Map<string, number>): SourceRow[] {
  const rows = [...new Set([...sums.keys(), ...(cents?.keys() ?? [])])].map((source): SourceRow => {
    const sum = sums.get(source) ?? emptySourceSum();
    const paid = cents?.get(source) ?? 0;
    return {
      source,
      ...intakeOf(sum, { source }),
      scored: { count: sum.scored, list: { ...listOf('scored'), source } },
      averageScore: meanOf(sum.scoreTenths, sum.scored),
      interviewed: { count: sum.interviewed, list: { ...listOf('interviewed'), source } },
      interviewRate: percentOf(sum.interviewed, sum.applied),
      cost: cents ? paid / 100 : null,
      costPerHire: cents && sum.hired > 0 ? Math.round(paid / sum.hired) / 100 : null,
    };
  });
  return rows
    .filter(({ applications, hires, cost }) => applications.count || hires.count || cost)
    .sort((a, b) => b.applications.count - a.applications.count || a.source.localeCompare(b.source))
    .slice(0, MAX_SOURCES);
}

export function departmentsOf(
  figures: Figures,
  jobs: { _id: string; department: string }[],
): AnalyticsReport['departments'] {
  const departmentOf = new Map(jobs.map(({ _id, department }) => [_id, department]));
  const sums = new Map<string, Intake>();
  for (const { parts, count } of figures.counters('job')) {
    const [jobId = '', kind] = parts;
    const department = departmentOf.get(jobId) || NO_DEPARTMENT;
    const sum = sums.get(department) ?? { applied: 0, hired: 0 };
    sum[kind as keyof Intake] += count;
    sums.set(department, sum);
  }
  return [...sums]
    .map(([department, sum]) => ({ department, ...intakeOf(sum, { department }) }))
    .sort((a, b) => b.applications.count - a.applications.count || a.department.localeCompare(b.department));
}

/** By id, the names as they were counted, unless there are later ones. */
function namesIn(
  figures: Figures,
  kind: 'reason' | 'interviewer',
  later: [string, string][],
): [string, string][] {
  const now = new Map(later);
  return [
    ...new Map(figures.counters(kind).map(({ parts: [id = '', name = ''] }) => [id, now.get(id) ?? name])),
  ].sort(([, one], [, other]) => one.localeCompare(other));
}

export function rejectionsOf(figures: Figures, reasons: RejectionReason[]): AnalyticsReport['rejections'] {
  const named = namesIn(
    figures,
    'reason',
    reasons.map(({ id, name }) => [id, name]),
  );
  return [
    ...named.map(([id, name]) => ({ reason: { id, name }, ...figures.counted('reason', id) })),
    ...UNSTATED_REASONS.map((unstated) => ({ unstated, ...figures.counted('unstated', unstated) })),
  ]
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
}

export function agreementOf(figures: Figures): AnalyticsReport['agreement'] {
  const bands = Array.from({ length: 100 / BAND_WIDTH }, (_, index) => {
    const from = index * BAND_WIDTH;
    const advanced = figures.counted('decided', `${from}`, 'advanced');
    const rejected = figures.counted('decided', `${from}`, 'rejected');
    const to = from + BAND_WIDTH === 100 ? 100 : from + BAND_WIDTH - 1;
    return {
      from,
      to,
      advanced,
      rejected,
      advanceRate: percentOf(advanced.count, advanced.count + rejected.count),
    };
  });
  const [decided, agreed] = [figures.counted('decided'), figures.counted('agreed')];
  return { bands, decided, agreed, rate: percentOf(agreed.count, decided.count) };
}

export function interviewersOf(figures: Figures, members: Signature[]): AnalyticsReport['interviewers'] {
  const named = namesIn(
    figures,
    'interviewer',
    members.map(({ userId, name }) => [userId, name]),
  );
  return named
    .map(([userId, name]) => ({
      userId,
      name,
      interviews: figures.counted('interviewer', userId),
      minutes: figures.total('minutes', userId),
    }))
    .sort((a, b) => b.interviews.count - a.interviews.count);
}
