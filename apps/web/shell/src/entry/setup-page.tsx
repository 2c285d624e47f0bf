import { useFormat } from '@muster/web/i18n';
import { createCompany, useSession } from '@muster/web/session';
import { Button, EntryPage, Form, Notice, useErrorMessage } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { Navigate } from 'react-router-dom';
import { useLogout } from '../frame/use-logout';
import { useStrings } from '../strings';
import { CompanyStep } from './company-step';
import { blankValues, companyOf, useUnfinishedCompany, type CompanyValues } from './sign-up-values';

export function SetupPage(): ReactNode {
  const t = useStrings();
  const { timeZone } = useFormat();
  const messageOf = useErrorMessage();
  const logout = useLogout();
  const hasCompany = useSession((session) => session.status === 'signed-in' && session.company !== null);
  const unfinished = useUnfinishedCompany();
  const form = useForm({ defaultValues: unfinished.company ?? companyOf(blankValues(timeZone)) });
  if (hasCompany) return <Navigate to="/dashboard" replace />;

  async function create(company: CompanyValues): Promise<void> {
    useUnfinishedCompany.setState({}, true);
    await createCompany(company);
  }

  function leave(): void {
    useUnfinishedCompany.setState({}, true);
    logout();
  }

  const footer = (
    <Button variant="ghost" onClick={leave}>
      {t('account.logout')}
    </Button>
  );

  return (
    <EntryPage title={t('setup.title')} subtitle={t('setup.lead')} footer={footer}>
      <FormProvider {...form}>
        <Form form={form} onSubmit={create} failure={t('setup.failed')} invalid={t('signUp.incomplete')}>
          {unfinished.company && (
            <Notice tone="error" role="alert" title={t('setup.failed')}>
              {messageOf(unfinished.error, t('setup.tryAgain'))}
            </Notice>
          )}
          <CompanyStep />
          <Button type="submit" variant="solid" size="md" mt="1" busy={form.formState.isSubmitting}>
            {t('setup.submit')}
          </Button>
        </Form>
      </FormProvider>
    </EntryPage>
  );
}
