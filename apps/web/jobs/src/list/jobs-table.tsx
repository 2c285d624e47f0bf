import type { ApplicantCounts, Job } from '@muster/contracts';
import { apiQuery, queryClient, useQuery } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { Box, DataTable, JobStatusBadge, RowLink, Text, TimeAgo, type Column } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useJobWords } from '../describe-job';
import { useStrings } from '../strings';

type Tally = ApplicantCounts['byJob'][number];

export function JobsTable({ jobs }: { jobs: Job[] }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const words = useJobWords();
  // The jobs are shown whether or not their counts can be had.
  const byJob = useQuery(apiQuery('GET /applicants/counts')).data?.data.byJob;
  const tallies = new Map(byJob?.map((tally) => [tally.jobId, tally]));

  const count = (pick: (tally: Tally) => number) => (job: Job) => {
    const tally = tallies.get(job._id);
    const value = tally ? pick(tally) : 0;
    return <Box color={value ? undefined : 'fg.muted'}>{byJob ? format.number(value) : '–'}</Box>;
  };
  const muted = (content: ReactNode): ReactNode => (
    <Text truncate color="fg.muted">
      {content}
    </Text>
  );

  const columns: Column<Job>[] = [
    {
      header: t('list.job'),
      cell: (job) => (
        <Box minH="10" alignContent="center">
          <RowLink to={`/jobs/${job._id}`}>{job.title}</RowLink>
          <Box hideBelow="sm">{muted(job.department)}</Box>
          {byJob && (
            <Box hideFrom="sm">
              {muted(t('applicants.count', { count: tallies.get(job._id)?.total ?? 0 }))}
            </Box>
          )}
        </Box>
      ),
    },
    { header: t('fields.location'), from: 'xl', width: '20%', cell: (job) => muted(words.place(job)) },
    { header: t('fields.type'), from: 'md', width: '28', cell: (job) => muted(t(`jobType.${job.type}`)) },
    { header: t('list.status'), width: '7.25rem', cell: (job) => <JobStatusBadge status={job.status} /> },
    {
      header: t('applicants.title'),
      from: 'sm',
      width: '6rem',
      align: 'end',
      cell: count(({ total }) => total),
    },
    {
      header: t('list.shortlisted'),
      from: 'md',
      width: '32',
      align: 'end',
      cell: count(({ byStatus }) => byStatus.shortlisted),
    },
    {
      header: t('fields.created'),
      from: 'sm',
      width: '28',
      align: 'end',
      cell: (job) => muted(<TimeAgo instant={job.createdAt} />),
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
