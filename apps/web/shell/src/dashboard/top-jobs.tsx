import {
  BadgeList,
  Box,
  Card,
  EmptyState,
  List,
  ListRow,
  Loaded,
  RowLink,
  Text,
  TextLink,
} from '@muster/web/ui';
import { BriefcaseBusiness } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { ROWS_PER_CARD, useApplicantFigures, useJobFigures } from './queries';

const BOARDS_SHOWN = 3;

/** The active jobs with the most applicants. */
export function TopJobs(): ReactNode {
  const t = useStrings();
  const jobs = useJobFigures();
  const byJob = useApplicantFigures().data?.data.byJob;
  const tallies = new Map(byJob?.map((tally) => [tally.jobId, tally]));
  const applicantsOf = ({ _id }: { _id: string }): number => tallies.get(_id)?.total ?? 0;
  const chipsOf = (boards: string[]): string[] => [
    ...boards.slice(0, BOARDS_SHOWN),
    ...(boards.length > BOARDS_SHOWN
      ? [t('dashboard.topJobs.more', { more: boards.length - BOARDS_SHOWN })]
      : []),
  ];

  return (
    <Card
      flush
      title={t('dashboard.topJobs.title')}
      aside={<TextLink to="/jobs">{t('dashboard.viewAll')}</TextLink>}
    >
      <Loaded query={jobs} failure={t('dashboard.topJobs.failed')}>
        {({ data: { active } }) =>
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
                  <ListRow key={job._id} align="start">
                    <Box flex="1" minW="0">
                      <RowLink to={`/jobs/${job._id}`}>{job.title}</RowLink>
                      <Text truncate textStyle="detail" color="fg.muted">
                        {job.department}
                      </Text>
                      {job.boards.length > 0 && (
                        <Box mt="1.5">
                          <BadgeList items={chipsOf(job.boards)} />
                        </Box>
                      )}
                    </Box>
                    {byJob && (
                      <Box textAlign="end" textStyle="detail">
                        <Text fontWeight="medium">
                          {t('dashboard.topJobs.applicants', { count: applicantsOf(job) })}
                        </Text>
                        <Text color="fg.muted">
                          {t('dashboard.topJobs.shortlisted', {
                            count: tallies.get(job._id)?.shortlisted ?? 0,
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
