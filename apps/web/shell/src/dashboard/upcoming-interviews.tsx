import { apiQuery, useQuery } from '@muster/web/api';
import { useCanHire } from '@muster/web/session';
import { Card, EmptyState, InterviewRow, List, Loaded, TextLink } from '@muster/web/ui';
import { CalendarDays, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { useUpcomingInterviews } from './queries';

function ConcernCount(): ReactNode {
  const t = useStrings();
  const total = useQuery(apiQuery('GET /interviews/concerns', { query: { limit: 1 } })).data?.page.total;
  if (!total) return null;
  return (
    <TextLink
      to="/calendar"
      display="flex"
      alignItems="center"
      gap="2"
      px="4"
      py="2"
      borderBottomWidth="1px"
      borderRadius="0"
      outlineOffset="-2px"
      bg="orange.subtle"
      color="orange.fg"
      textStyle="detail"
      fontWeight="medium"
    >
      <TriangleAlert />
      {t('dashboard.upcoming.concerns', { total })}
    </TextLink>
  );
}

export function UpcomingInterviews(): ReactNode {
  const t = useStrings();
  const canHire = useCanHire();
  const upcoming = useUpcomingInterviews();
  return (
    <Card
      flush
      title={t('dashboard.upcoming.title')}
      aside={<TextLink to="/calendar">{t('dashboard.viewAll')}</TextLink>}
    >
      {canHire && <ConcernCount />}
      <Loaded query={upcoming} failure={t('dashboard.upcoming.failed')}>
        {({ data }) =>
          data.length === 0 ? (
            <EmptyState
              icon={<CalendarDays />}
              title={t('dashboard.upcoming.empty')}
              description={t(
                canHire ? 'dashboard.upcoming.emptyAdvice' : 'dashboard.upcoming.emptyForInterviewer',
              )}
            />
          ) : (
            <List>
              {data.map((interview) => (
                <InterviewRow key={interview._id} interview={interview} withDay />
              ))}
            </List>
          )
        }
      </Loaded>
    </Card>
  );
}
