import { useSession, useUser } from '@muster/web/session';
import { Button, EntryPage, Form, Notice, Text, useErrorMessage } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { Navigate } from 'react-router-dom';
import { useLogout } from '../../frame/use-logout';
import { useStrings } from '../strings';
import { OutcomePage } from '../outcome-page';
import { useSignUpClosed } from '../use-sign-up-closed';
import { CompanyStep } from './company-step';
import { MatchingStep } from './matching-step';
import { PlanStep } from './plan-step';
import { blankCompany, type CompanyValues } from './sign-up-values';
import { finishCompany, forgetCompany, keepCompany, useUnfinishedCompany } from './unfinished-company';

const PART_TITLE = { as: 'h2', mt: '3', fontSize: 'md', fontWeight: 'semibold' } as const;

export function SetupPage(): ReactNode {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const logout = useLogout();
  const isClosed = useSignUpClosed();
  const { email } = useUser();
  const hasCompany = useSession((session) => session.status === 'signed-in' && session.company !== null);
  const unfinished = useUnfinishedCompany((kept) => (kept.email === email ? kept : undefined));
  const form = useForm({ defaultValues: { ...blankCompany(), ...unfinished?.company } });
  if (hasCompany) return <Navigate to="/dashboard" replace />;

  function create(company: CompanyValues): Promise<void> {
    keepCompany(email, company);
    return finishCompany(company);
  }

  function leave(): void {
    forgetCompany();
    logout();
  }

  if (isClosed) {
    return (
      <OutcomePage title={t('setup.closedTitle')} tone="info" message={t('setup.closed', { email })}>
        <Button size="md" onClick={leave}>
          {t('setup.logout')}
        </Button>
      </OutcomePage>
    );
  }

  const footer = (
    <>
      <Text mb="2" maxW="md" textStyle="detail">
        {t('setup.joinInstead', { email })}
      </Text>
      <Button onClick={leave}>{t('setup.logout')}</Button>
    </>
  );

  return (
    <EntryPage wide title={t('setup.title')} subtitle={t('setup.lead')} footer={footer}>
      <FormProvider {...form}>
        <Form form={form} onSubmit={create} failure={t('setup.failed')} invalid={t('signUp.incomplete')}>
          {unfinished?.error !== undefined && (
            <Notice tone="error" role="alert" title={t('setup.failed')}>
              {messageOf(unfinished.error, t('setup.tryAgain'))}
            </Notice>
          )}
          <CompanyStep />
          <Text {...PART_TITLE}>{t('signUp.steps.plan')}</Text>
          <PlanStep />
          <Text {...PART_TITLE}>{t('signUp.steps.matching')}</Text>
          <MatchingStep />
          <Button type="submit" variant="solid" size="md" mt="1" busy={form.formState.isSubmitting}>
            {t('setup.submit')}
          </Button>
        </Form>
      </FormProvider>
    </EntryPage>
  );
}
