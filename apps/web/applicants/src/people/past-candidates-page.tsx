import { apiQuery, useQuery } from '@muster/web/api';
import { Card, EmptyState, List, Loaded, LoadedPage, Page, Text, useLocation } from '@muster/web/ui';
import { UserSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { PastCandidate } from './past-candidate';
import { useStrings } from './strings';

export function PastCandidatesPage(): ReactNode {
  const t = useStrings();
  const jobId = new URLSearchParams(useLocation().search).get('jobId') || 'none';
  const input = { params: { id: jobId } };
  const job = useQuery(apiQuery('GET /jobs/:id', input));
  // Scoring them is costly, and someone who was just added should stay in sight.
  const found = useQuery({
    ...apiQuery('GET /jobs/:id/past-candidates', input),
    staleTime: Infinity,
    gcTime: 0,
  });
  const back = {
    to: job.data ? `/applicants?${new URLSearchParams({ jobId })}` : '/applicants',
    label: t('past.back'),
  };

  return (
    <LoadedPage query={job} failure={t('past.failed')} back={back}>
      {({ data: { title } }) => (
        <Page title={t('past.title')} subtitle={t('past.subtitle', { job: title })} back={back}>
          <Card flush>
            <Loaded query={found} failure={t('past.failed')}>
              {({ data: { matches, considered } }) =>
                matches.length === 0 ? (
                  <EmptyState
                    icon={<UserSearch />}
                    title={t('past.none')}
                    description={t('past.noneAdvice')}
                  />
                ) : (
                  <>
                    <List>
                      {matches.map((match) => (
                        <PastCandidate key={match.applicant._id} jobId={jobId} match={match} />
                      ))}
                    </List>
                    <Text
                      px="4"
                      py="2.5"
                      borderTopWidth="1px"
                      borderColor="border.muted"
                      textStyle="detail"
                      color="fg.muted"
                    >
                      {t('past.considered', { count: considered })}
                    </Text>
                  </>
                )
              }
            </Loaded>
          </Card>
        </Page>
      )}
    </LoadedPage>
  );
}
