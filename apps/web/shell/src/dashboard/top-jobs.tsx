import { Box, Card, EmptyState, List, ListRow, Loaded, RowLink, Text, TextLink } from '@muster/web/ui';
import { BriefcaseBusiness } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { ROWS_PER_CARD, useActiveJobs, useCounts } from './queries';

/** The active jobs with the most applicants. */
export function TopJobs(): ReactNode {
  const t = useStrings();
  const jobs = useActiveJobs();
  const byJob = useCounts().data?.data.byJob;
  const tallies = new Map(byJob?.map((tally) => [tally.jobId, tally]));
  const applicantsOf = ({ _id }: { _id: string }): number => tallies.get(_id)?.total ?? 0;

  return (
    <Card
      flush
      title={t('dashboard.topJobs.title')}
      aside={<TextLink to="/jobs">{t('dashboard.viewAll')}</TextLink>}
    >
      <Loaded query={jobs} failure={t('dashboard.topJobs.failed')}>
        {(active) =>
          active.length === 0 ? (
            <EmptyState
              icon={<BriefcaseBusiness />}
              title={t('dashboard.topJobs.empty')}
              description={t('dashboard.topJobs.emptyAdvice')}
            />
          ) : (
            <List>
              {active
                .toSorted((a, b) => applicantsOf(b) - applicantsOf(a))
                .slice(0, ROWS_PER_CARD)
                .map((job) => (
                  <ListRow key={job._id}>
                    <Box flex="1" minW="0">
                      <RowLink to={`/jobs/${job._id}`}>{job.title}</RowLink>
                      <Text truncate textStyle="detail" color="fg.muted">
                        {job.department}
                      </Text>
                    </Box>
                    {byJob && (
                      <Box textAlign="end" textStyle="detail">
                        <Text fontWeight="medium">
                          {t('dashboard.topJobs.applicants', { count: applicantsOf(job) })}
                        </Text>
                        <Text color="fg.muted">
                          {t('dashboard.topJobs.shortlisted', {
                            count: tallies.get(job._id)?.byStatus.shortlisted ?? 0,
                          })}
                        </Text>
                      </Box>
                    )}
                  </ListRow>
                ))}
            </List>
          )
        }
      </Loaded>
    </Card>
  );
}
