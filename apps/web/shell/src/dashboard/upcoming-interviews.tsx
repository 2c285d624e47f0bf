import { useCanHire } from '@muster/web/session';
import { Card, EmptyState, InterviewRow, List, Loaded, TextLink } from '@muster/web/ui';
import { CalendarDays } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { useInterviewFigures } from './queries';

export function UpcomingInterviews(): ReactNode {
  const t = useStrings();
  const canHire = useCanHire();
  const upcoming = useInterviewFigures();
  return (
    <Card
      flush
      title={t('dashboard.upcoming.title')}
      aside={<TextLink to="/calendar">{t('dashboard.viewAll')}</TextLink>}
    >
      <Loaded query={upcoming} failure={t('dashboard.upcoming.failed')}>
        {({ data: { next } }) =>
          next.length === 0 ? (
            <EmptyState
              icon={<CalendarDays />}
              title={t('dashboard.upcoming.empty')}
              description={t(
                canHire ? 'dashboard.upcoming.emptyAdvice' : 'dashboard.upcoming.emptyForInterviewer',
              )}
            />
          ) : (
            <List>
              {next.map((interview) => (
                <InterviewRow
                  key={interview._id}
                  interview={interview}
                  withDay
                  // The applicant's page has all that an interviewer needs: the link to join, the resume and the scorecard.
                  to={canHire ? undefined : `/applicants/${interview.applicantId}`}
                />
              ))}
            </List>
          )
        }
      </Loaded>
    </Card>
  );
}
