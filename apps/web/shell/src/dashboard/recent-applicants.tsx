import { apiQuery, useQuery } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import { useCanHire } from '@muster/web/session';
import {
  ApplicantStatusBadge,
  Box,
  Card,
  EmptyState,
  List,
  ListRow,
  Loaded,
  RowLink,
  ScoreOrReadingState,
  Text,
  TextLink,
  TimeAgo,
} from '@muster/web/ui';
import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { ROWS_PER_CARD } from './queries';

export function RecentApplicants(): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const canHire = useCanHire();
  const recent = useQuery(apiQuery('GET /applicants', { query: { limit: ROWS_PER_CARD } }));
  return (
    <Card
      flush
      title={t('dashboard.recent.title')}
      aside={<TextLink to="/applicants">{t('dashboard.viewAll')}</TextLink>}
    >
      <Loaded query={recent} failure={t('dashboard.recent.failed')}>
        {({ data }) =>
          data.length === 0 ? (
            <EmptyState
              icon={<Users />}
              title={t('dashboard.recent.empty')}
              description={canHire ? undefined : t('dashboard.recent.emptyForInterviewer')}
            />
          ) : (
            <List>
              {data.map((applicant) => (
                <ListRow key={applicant._id} gap={{ base: '3', md: '6' }}>
                  <Box flex="1" minW="0">
                    <RowLink to={`/applicants/${applicant._id}`}>
                      {common('fullName', applicant.personalInfo)}
                    </RowLink>
                    <Text truncate textStyle="detail" color="fg.muted">
                      {applicant.position.title}
                    </Text>
                  </Box>
                  <Box flex={{ md: '2' }} minW="0">
                    <ScoreOrReadingState applicant={applicant} />
                  </Box>
                  <Box w={{ base: '7.5rem', md: '8.5rem' }} flexShrink="0">
                    <ApplicantStatusBadge status={applicant.status} />
                  </Box>
                  <Text hideBelow="sm" w="5.5rem" textAlign="end" textStyle="detail" color="fg.muted">
                    <TimeAgo instant={applicant.createdAt} />
                  </Text>
                </ListRow>
              ))}
            </List>
          )
        }
      </Loaded>
    </Card>
  );
}
