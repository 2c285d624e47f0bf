import { APPLICANT_STATUSES } from '@muster/contracts/plain';
import { apiQuery, useQuery } from '@muster/web/api';
import { useCommonStrings, useFormat } from '@muster/web/i18n';
import { Box, Card, List, ListRow, Loaded, RowLink, RowsSkeleton, Text, TextLink } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

export function JobApplicants({ jobId }: { jobId: string }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const format = useFormat();
  const counts = useQuery(apiQuery('GET /applicants/counts'));
  const list = `/applicants?jobId=${jobId}`;

  return (
    <Card flush title={t('applicants.title')} aside={<TextLink to={list}>{t('applicants.view')}</TextLink>}>
      <Loaded query={counts} failure={t('applicants.failed')} skeleton={<RowsSkeleton rows={2} />}>
        {({ data }) => {
          const tally = data.byJob.find((job) => job.jobId === jobId);
          return tally?.total ? (
            <List>
              {APPLICANT_STATUSES.filter((status) => tally.byStatus[status] > 0).map((status) => (
                <ListRow key={status} justify="space-between" py="2">
                  <RowLink to={`${list}&status=${status}`}>{common(`applicantStatus.${status}`)}</RowLink>
                  <Box fontVariantNumeric="tabular-nums">{format.number(tally.byStatus[status])}</Box>
                </ListRow>
              ))}
            </List>
          ) : (
            <Text p="4" color="fg.muted">
              {t('applicants.none')}
            </Text>
          );
        }}
      </Loaded>
    </Card>
  );
}
