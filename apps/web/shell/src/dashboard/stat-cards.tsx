import { RECENT_DAYS } from '@muster/contracts/plain';
import { useFormat } from '@muster/web/i18n';
import { Flex, paletteOfScore } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import {
  useApplicantFigures,
  useInterviewFigures,
  useJobFigures,
  useRecentDays,
  useRecentSummary,
} from './queries';
import { StatCard, type Change, type Stat } from './stat-card';

/** Growth from nothing is no percentage. */
const growth = (current = 0, previous = 0): Change | undefined =>
  previous > 0 ? { amount: (current / previous - 1) * 100, unit: 'percent' } : undefined;

export function StatCards(): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const { from, to } = useRecentDays();
  const queries = {
    jobs: useJobFigures(),
    applicants: useApplicantFigures(),
    interviews: useInterviewFigures(),
    summary: useRecentSummary(),
  };
  const jobs = queries.jobs.data?.data;
  const applicants = queries.applicants.data?.data;
  const interviews = queries.interviews.data?.data;
  const { current, previous } = queries.summary.data?.data ?? {};
  const report = `/analytics?from=${from}&to=${to}`;
  const days = RECENT_DAYS;
  const score = current?.averageScore ?? null;
  const earlierScore = previous?.averageScore ?? null;

  const stats: Stat[] = [
    {
      label: t('dashboard.stats.activeJobs'),
      to: '/jobs?status=active',
      value: jobs && format.number(jobs.active.length),
      hasFailed: queries.jobs.isError,
      detail: jobs && t('dashboard.stats.published', { number: jobs.published.current, days }),
      change: growth(jobs?.published.current, jobs?.published.previous),
    },
    {
      label: t('dashboard.stats.applicants'),
      to: applicants?.tests ? '/applicants?test=false' : '/applicants',
      value: applicants && format.number(applicants.total),
      hasFailed: queries.applicants.isError,
      detail: current && t('dashboard.stats.received', { number: current.applications.count, days }),
      change: growth(current?.applications.count, previous?.applications.count),
    },
    {
      label: t('dashboard.stats.score'),
      to: report,
      value: current && (score === null ? null : format.percent(score)),
      color: score === null ? undefined : `${paletteOfScore(score)}.fg`,
      hasFailed: queries.summary.isError,
      detail: t('dashboard.stats.lastDays', { days }),
      change:
        score === null || earlierScore === null
          ? undefined
          : { amount: score - earlierScore, unit: 'points' },
    },
    {
      label: t('dashboard.stats.interviews'),
      to: '/calendar?view=week',
      value: interviews && format.number(interviews.upcoming),
      hasFailed: queries.interviews.isError,
      detail: interviews && t('dashboard.stats.withinWeek', { number: interviews.withinWeek }),
    },
    {
      label: t('dashboard.stats.hires'),
      to: report,
      value: current && format.number(current.hires.count),
      hasFailed: queries.summary.isError,
      detail: t('dashboard.stats.lastDays', { days }),
      change: growth(current?.hires.count, previous?.hires.count),
    },
  ];

  return (
    <Flex as="ul" aria-label={t('dashboard.stats.label')} wrap="wrap" gap="3">
      {stats.map((stat) => (
        <StatCard key={stat.label} {...stat} />
      ))}
    </Flex>
  );
}
