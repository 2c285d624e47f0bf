import { useCanHire, useCompany, useUser } from '@muster/web/session';
import { Grid, LinkButton, Page } from '@muster/web/ui';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { Checklist } from './checklist';
import { DistributionSummary } from './distribution-summary';
import { OwedScorecardsCard, OwedScorecardsDialog } from './owed-scorecards';
import { useApplicantFigures } from './queries';
import { RecentApplicants } from './recent-applicants';
import { StatCards } from './stat-cards';
import { Today } from './today';
import { TopJobs } from './top-jobs';
import { UpcomingInterviews } from './upcoming-interviews';

const HALVES = { base: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' };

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
      <OwedScorecardsDialog />
    </Page>
  );
}

function HiringDashboard(): ReactNode {
  const t = useStrings();
  const isNew = useApplicantFigures().data?.data.total === 0;

  const createJob = (
    <LinkButton to="/jobs/create" variant={isNew ? 'outline' : 'solid'}>
      <Plus />
      {t('dashboard.createJob')}
    </LinkButton>
  );

  return (
    <Welcome actions={createJob}>
      {isNew && <Checklist />}
      <Today onlyIfAny={isNew} />
      <StatCards />
      {!isNew && <RecentApplicants />}
      <Grid gap="5" templateColumns={HALVES}>
        <TopJobs />
        <UpcomingInterviews />
      </Grid>
      {!isNew && <DistributionSummary />}
    </Welcome>
  );
}

export function DashboardPage(): ReactNode {
  if (useCanHire()) return <HiringDashboard />;
  return (
    <Welcome>
      <Today />
      <Grid gap="5" templateColumns={HALVES}>
        <UpcomingInterviews />
        <OwedScorecardsCard />
      </Grid>
      <RecentApplicants />
    </Welcome>
  );
}
