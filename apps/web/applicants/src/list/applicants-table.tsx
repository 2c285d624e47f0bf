import type { ApplicantRow } from '@muster/contracts';
import { apiQuery, queryClient } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import {
  ApplicantStatusBadge,
  Box,
  DataTable,
  RowLink,
  ScoreOrReadingState,
  Text,
  TimeAgo,
  useLocation,
  useSourceName,
  type Column,
} from '@muster/web/ui';
import type { ReactNode } from 'react';
import type { ListState } from '../detail/applicant-page';
import { useStrings } from '../strings';

const prefetch = ({ _id: id }: ApplicantRow): void =>
  void queryClient.prefetchQuery(apiQuery('GET /applicants/:id', { params: { id } }));

export function ApplicantsTable({ applicants }: { applicants: ApplicantRow[] }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const sourceName = useSourceName();
  const state: ListState = { listSearch: useLocation().search };

  const columns: Column<ApplicantRow>[] = [
    {
      header: t('list.name'),
      width: { md: '28%', xl: '19%' },
      cell: ({ _id, personalInfo, position, status }) => (
        <>
          <RowLink to={`/applicants/${_id}`} state={state}>
            {common('fullName', personalInfo)}
          </RowLink>
          <Text truncate color="fg.muted" hideBelow="xl">
            {personalInfo.email}
          </Text>
          <Text truncate color="fg.muted" hideFrom="xl">
            {position.title}
          </Text>
          <Box hideFrom="sm" mt="1">
            <ApplicantStatusBadge status={status} />
          </Box>
        </>
      ),
    },
    {
      header: t('list.job'),
      from: 'xl',
      width: '15%',
      cell: ({ position }) => (
        <Text lineClamp="2" lineHeight="18px">
          {position.title}
        </Text>
      ),
    },
    {
      header: t('list.score'),
      width: { base: '6rem', md: 'auto' },
      cell: (applicant) => <ScoreOrReadingState applicant={applicant} />,
    },
    {
      header: t('list.status'),
      from: 'sm',
      width: '10rem',
      cell: ({ status }) => <ApplicantStatusBadge status={status} />,
    },
    {
      header: t('list.source'),
      from: 'xl',
      width: '9rem',
      cell: ({ source }) => (
        <Text truncate color="fg.muted">
          {sourceName(source.platform)}
        </Text>
      ),
    },
    {
      header: t('list.applied'),
      from: 'sm',
      width: '7rem',
      align: 'end',
      cell: ({ createdAt }) => (
        <Text color="fg.muted">
          <TimeAgo instant={createdAt} />
        </Text>
      ),
    },
  ];

  return <DataTable label={t('list.title')} columns={columns} rows={applicants} onIntent={prefetch} />;
}
