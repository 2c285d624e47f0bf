import type { Counted, ReportFilters } from '@muster/contracts';
import { apiPages, exporterOf, useInfiniteQuery, type Answer, type Rows } from '@muster/web/api';
import { useCommonStrings, useFormat } from '@muster/web/i18n';
import {
  ApplicantStatusBadge,
  Box,
  DataTable,
  EmptyState,
  ExportMenu,
  Flex,
  Loaded,
  LoadMore,
  RowLink,
  ScoreOrReadingState,
  Text,
  type Column,
} from '@muster/web/ui';
import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

type Page = Answer<'GET /analytics/applicants'>;
type Row = Page['data'][number];

/** The paging counts only those who have a row. */
function joined({ pages }: { pages: Pick<Page, 'data' | 'page'>[] }): Rows<Row> & { erased: number } {
  const [first] = pages as Page[];
  const erased = first?.erased ?? 0;
  return {
    rows: pages.flatMap(({ data }) => data),
    total: (first?.page.total ?? 0) - erased,
    totalIsExact: true,
    erased,
  };
}

export function ApplicantsBehind({
  filters,
  list,
}: {
  filters: ReportFilters;
  list: Counted['list'];
}): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const format = useFormat();
  const query = useInfiniteQuery({
    ...apiPages('GET /analytics/applicants', { query: { ...filters, ...list } }),
    select: joined,
  });

  const columns: Column<Row>[] = [
    {
      header: t('list.applicant'),
      cell: ({ applicant: { _id, personalInfo, position } }) => (
        <>
          <RowLink to={`/applicants/${_id}`}>{common('fullName', personalInfo)}</RowLink>
          <Text truncate color="fg.muted">
            {position.title}
          </Text>
        </>
      ),
    },
    {
      header: t('rows.score'),
      from: 'md',
      width: '36%',
      cell: ({ applicant }) => <ScoreOrReadingState applicant={applicant} />,
    },
    {
      header: t('list.stage'),
      from: 'sm',
      width: '40',
      cell: ({ applicant }) => <ApplicantStatusBadge status={applicant.status} />,
    },
    { header: t('list.date'), width: '7.25rem', align: 'end', cell: ({ at }) => format.date(at) },
  ];

  return (
    <Box borderWidth="1px" borderRadius="l2" overflow="clip">
      <Loaded query={query} failure={t('list.failed')}>
        {({ rows, erased }) => (
          <>
            {rows.length > 0 && (
              <>
                <Flex justify="end" p="1.5" borderBottomWidth="1px">
                  <ExportMenu
                    variant="ghost"
                    save={exporterOf('GET /exports/figure', { ...filters, ...list })}
                  />
                </Flex>
                <DataTable label={t('list.title')} columns={columns} rows={rows} />
                <LoadMore query={query} failure={t('list.failed')} />
              </>
            )}
            {erased > 0 && (
              <Text px="4" py="2.5" bg="bg.subtle" textStyle="detail" color="fg.muted">
                {t('list.erased', { count: erased })}
              </Text>
            )}
            {rows.length + erased === 0 && <EmptyState icon={<Users />} title={t('list.empty')} />}
          </>
        )}
      </Loaded>
    </Box>
  );
}
