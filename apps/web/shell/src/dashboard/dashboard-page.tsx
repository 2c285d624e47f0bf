import { useCanHire, useCompany, useUser } from '@muster/web/session';
import { Grid, LinkButton, Page } from '@muster/web/ui';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { NextStep } from './next-step';
import { useCounts } from './queries';
import { RecentApplicants } from './recent-applicants';
import { StatCards } from './stat-cards';
import { TopJobs } from './top-jobs';
import { UpcomingInterviews } from './upcoming-interviews';

function Welcome({ actions, children }: { actions?: ReactNode; children: ReactNode }): ReactNode {
  const t = useStrings();
  const { firstName } = useUser();
  const company = useCompany();
  return (
    <Page
      title={t('dashboard.welcome', { firstName })}
      documentTitle={t('sections.dashboard')}
      subtitle={t('dashboard.lead', { company: company.name })}
      actions={actions}
    >
      {children}
    </Page>
  );
}

function HiringDashboard(): ReactNode {
  const t = useStrings();
  const isNew = useCounts().data?.data.total === 0;

  const createJob = (
    <LinkButton to="/jobs/create" variant={isNew ? 'outline' : 'solid'}>
      <Plus />
      {t('dashboard.createJob')}
    </LinkButton>
  );

  return (
    <Welcome actions={createJob}>
      {isNew && <NextStep />}
      <StatCards />
      {!isNew && <RecentApplicants />}
      <Grid gap="5" templateColumns={{ base: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' }}>
        <TopJobs />
        <UpcomingInterviews />
      </Grid>
    </Welcome>
  );
}

export function DashboardPage(): ReactNode {
  if (useCanHire()) return <HiringDashboard />;
  return (
    <Welcome>
      <UpcomingInterviews />
      <RecentApplicants />
    </Welcome>
  );
}
