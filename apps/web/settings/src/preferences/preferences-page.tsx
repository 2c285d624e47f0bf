import type { Company, Preferences, ScoringPolicy } from '@muster/contracts';
import { api } from '@muster/web/api';
import { setLanguage } from '@muster/web/i18n';
import {
  savePreferences,
  setCompany,
  useCanHire,
  useCompany,
  useIsAdmin,
  usePreferences,
} from '@muster/web/session';
import { Card, Form, MatchingFields, Stack, SwitchField, Text, toast } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { Controller } from 'react-hook-form';
import { changesFrom } from '../common/changes';
import { SaveBar } from '../common/save-bar';
import { useSavedForm } from '../common/use-saved-form';
import { JobBoardsCard } from '../integrations/job-boards-card';
import { PremiumPanel } from '../premium/premium-panel';
import { useStrings } from '../strings';
import { ModelCard } from './model-card';
import { EmailCard, NotificationsCard } from './notification-cards';
import { RegionalFields } from './regional-fields';
import { ThemeField } from './theme-field';

interface Values extends Pick<Preferences, 'notifications' | 'email'> {
  policy: ScoringPolicy;
  theme: { compactView: boolean };
  preferences: Preferences['preferences'];
}

const policyOf = ({
  settings: { schedulingPreferences, indeedIntegration, premiumDistribution, enableModelScoring, ...policy },
}: Company): ScoringPolicy => policy;

export function PreferencesPage(): ReactNode {
  const t = useStrings();
  const company = useCompany();
  const isAdmin = useIsAdmin();
  const canHire = useCanHire();
  const { notifications, email, theme, preferences } = usePreferences();
  const form = useSavedForm<Values>({
    notifications,
    email,
    policy: policyOf(company),
    theme: { compactView: theme.compactView },
    preferences,
  });
  const { isDirty, isSubmitting, defaultValues } = form.formState;

  async function save(values: Values): Promise<void> {
    const { policy, ...own } = changesFrom(defaultValues, values);
    if (policy) {
      const { data: settings } = await api('PUT /companies/:companyId/settings', {
        params: { companyId: company._id },
        body: policy,
      });
      setCompany({ ...company, settings });
    }
    await savePreferences(own);
    form.reset(values);
    // So that the message is in the language that was just chosen.
    const { language } = own.preferences ?? preferences;
    if (language) await setLanguage(language);
    toast.success(t('saved', { lng: language }));
  }

  return (
    <Form form={form} onSubmit={save} failure={t('saveFailed')}>
      <Controller
        control={form.control}
        name="notifications"
        render={({ field }) => <NotificationsCard {...field} />}
      />
      <Controller control={form.control} name="email" render={({ field }) => <EmailCard {...field} />} />
      {canHire && (
        <Card title={t('matching.title')}>
          <Text mb="4" textStyle="detail" color="fg.muted">
            {t(isAdmin ? 'matching.description' : 'matching.readOnly')}
          </Text>
          <Controller
            control={form.control}
            name="policy"
            render={({ field }) => <MatchingFields {...field} readOnly={!isAdmin} />}
          />
        </Card>
      )}
      {isAdmin && <ModelCard />}
      <Card title={t('appearance.title')}>
        <Stack gap="4">
          <ThemeField />
          <Controller
            control={form.control}
            name="theme.compactView"
            render={({ field }) => (
              <SwitchField label={t('appearance.compact')} hint={t('appearance.compactHint')} {...field} />
            )}
          />
        </Stack>
      </Card>
      <Card title={t('regional.title')}>
        <Controller
          control={form.control}
          name="preferences"
          render={({ field }) => <RegionalFields {...field} />}
        />
      </Card>
      {isAdmin && <JobBoardsCard />}
      {isAdmin && <PremiumPanel />}
      <SaveBar {...{ isDirty, isSubmitting }} />
    </Form>
  );
}
