import type { Job, JobFigures } from '@muster/contracts';
import { OPEN_STATUSES } from '@muster/contracts/plain';
import { DAY_MS } from '@muster/time';
import { apiQuery, queryClient } from '@muster/web/api';
import {
  Avatar,
  Box,
  DataTable,
  Flex,
  JobStatusBadge,
  LinkButton,
  RowLink,
  Text,
  TextLink,
  useNow,
  type Column,
} from '@muster/web/ui';
import { ChartColumn, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { FIGURES, useFigureText } from '../analytics/figures';
import { useJobWords } from '../describe-job';
import { ActiveOn } from '../distribution/job-boards';
import { useApplicantTally } from '../pipeline/stages';
import { useStrings } from '../strings';
import type { JobTotals } from './overview';

const NOTHING: JobFigures = { views: 0, clicks: 0, applications: 0, conversionRate: 0 };

const FIGURE_COLUMNS = {
  views: { from: 'xl', width: '4.75rem' },
  clicks: { from: 'xl', width: '4.5rem' },
  applications: { from: 'lg', width: '6.75rem' },
  conversionRate: { from: 'xl', width: '6.25rem' },
} as const;

/** However they came, unlike the Applications figure, which counts those who applied. */
function Applicants({ jobId }: { jobId: string }): ReactNode {
  const t = useStrings();
  const tally = useApplicantTally(jobId).data;
  if (!tally?.total)
    return tally !== undefined && <Text color="fg.muted">{t('list.applicants', { count: 0 })}</Text>;
  const open = OPEN_STATUSES.reduce((sum, status) => sum + tally.byStatus[status], 0);
  const list = `/applicants?jobId=${jobId}&sort=-score`;
  return (
    <Flex wrap="wrap" columnGap="2" css={{ '& a': { position: 'relative', zIndex: 1, lineHeight: '24px' } }}>
      <TextLink to={list}>{t('list.applicants', { count: tally.total })}</TextLink>
      {open > 0 && (
        <TextLink to={`${list}&open=true`} color="fg.muted">
          {t('list.inProgress', { number: open })}
        </TextLink>
      )}
    </Flex>
  );
}

function JobCell({ job }: { job: Job }): ReactNode {
  const t = useStrings();
  const words = useJobWords();
  const count = useNow((now) => Math.max(0, Math.floor((now - Date.parse(job.createdAt)) / DAY_MS)));
  const age = t(job.status === 'draft' ? 'list.created' : 'list.posted', { count });
  return (
    <Flex align="center" gap="3">
      <Avatar name={job.title} />
      <Box minW="0" color="fg.muted" css={{ '& a': { color: 'fg' } }}>
        <RowLink to={`/jobs/${job._id}`}>{job.title}</RowLink>
        <Text truncate>{[job.department, words.place(job), age].filter(Boolean).join(' · ')}</Text>
        <ActiveOn job={job} />
        <Flex hideFrom="md" align="center" wrap="wrap" columnGap="2" mt="1">
          <Box hideFrom="sm">
            <JobStatusBadge status={job.status} />
          </Box>
          <Applicants jobId={job._id} />
        </Flex>
      </Box>
    </Flex>
  );
}

export function JobsTable({ jobs, totals = [] }: { jobs: Job[]; totals?: JobTotals[] }): ReactNode {
  const t = useStrings();
  const textOf = useFigureText();
  const byJob = new Map(totals.map((entry) => [entry.jobId, entry]));

  function figuresOf(job: Job): JobFigures {
    const entry = byJob.get(job._id);
    if (!entry) return job.analytics ?? NOTHING;
    const { totalViews: views, totalClicks: clicks, totalApplications: applications, conversionRate } = entry;
    return { views, clicks, applications, conversionRate };
  }

  const shortcut = ({ _id, title }: Job, page: 'analytics' | 'edit', icon: ReactNode): ReactNode => (
    <LinkButton
      to={`/jobs/${_id}/${page}`}
      variant="ghost"
      px="0"
      title={t(`actions.${page}`)}
      aria-label={t('list.shortcut', { action: t(`actions.${page}`), title })}
    >
      {icon}
    </LinkButton>
  );

  const columns: Column<Job>[] = [
    {
      header: t('list.job'),
      cell: (job) => <JobCell job={job} />,
    },
    { header: t('list.people'), from: 'md', width: '8.5rem', cell: (job) => <Applicants jobId={job._id} /> },
    {
      header: t('list.status'),
      from: 'sm',
      width: '7.5rem',
      cell: (job) => (
        <>
          <JobStatusBadge status={job.status} />
          <Text truncate mt="0.5" color="fg.muted">
            {t(`jobType.${job.type}`)}
          </Text>
        </>
      ),
    },
    ...FIGURES.map((name): Column<Job> => ({
      header: t(`figures.${name}`),
      ...FIGURE_COLUMNS[name],
      align: 'end',
      cell: (job) => (
        <Box color={figuresOf(job)[name] ? undefined : 'fg.muted'}>{textOf(figuresOf(job), name)}</Box>
      ),
    })),
    {
      header: t('list.actions'),
      from: 'sm',
      width: '6rem',
      align: 'end',
      cell: (job) => (
        <Flex justify="end">
          {shortcut(job, 'analytics', <ChartColumn />)}
          {shortcut(job, 'edit', <Pencil />)}
        </Flex>
      ),
    },
  ];

  return (
    <DataTable
      label={t('list.title')}
      columns={columns}
      rows={jobs}
      onIntent={({ _id: id }) =>
        void queryClient.prefetchQuery(apiQuery('GET /jobs/:id', { params: { id } }))
      }
    />
  );
}
