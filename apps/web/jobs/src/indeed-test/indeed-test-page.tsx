import { useCommonStrings } from '@muster/web/i18n';
import { useRole } from '@muster/web/session';
import { DocumentTitle, EmptyState, LinkButton, Page, Tabs } from '@muster/web/ui';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { ApplicationTab } from './application-tab';
import { FeedTab, QuestionsTab } from './document-tabs';
import { HealthTab } from './health-tab';
import { KeepBetweenTabs } from './kept';
import { useStrings } from './strings';

export function IndeedTestPage(): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const role = useRole();
  const back = { to: '/job-distribution', label: t('back') };
  if (role !== 'admin' && role !== 'recruiter')
    return (
      <EmptyState
        level="h1"
        icon={<Lock />}
        title={t('title')}
        description={t('forbidden', { role: common(`roles.${role}`) })}
      >
        <DocumentTitle title={t('title')} />
        <LinkButton to={back.to}>{back.label}</LinkButton>
      </EmptyState>
    );
  return (
    <Page title={t('title')} subtitle={t('subtitle')} back={back}>
      <KeepBetweenTabs>
        <Tabs
          label={t('title')}
          tabs={[
            { id: 'feed', label: t('feed.tab'), content: <FeedTab /> },
            { id: 'questions', label: t('questions.tab'), content: <QuestionsTab /> },
            { id: 'application', label: t('application.tab'), content: <ApplicationTab /> },
            { id: 'health', label: t('health.tab'), content: <HealthTab /> },
          ]}
        />
      </KeepBetweenTabs>
    </Page>
  );
}
