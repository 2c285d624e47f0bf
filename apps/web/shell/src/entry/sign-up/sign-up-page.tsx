import { ApiError } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import { loadSession, register } from '@muster/web/session';
import { Button, EntryPage, Flex, Form, Stack, TextLink, useErrorMessage } from '@muster/web/ui';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { FormProvider, useForm } from 'react-hook-form';
import { useStrings } from '../strings';
import { ContinueButton, OutcomePage } from '../outcome-page';
import { startingPreferences } from '../starting-preferences';
import { useSignUpClosed } from '../use-sign-up-closed';
import { CompanyStep } from './company-step';
import { MatchingStep } from './matching-step';
import { PersonalStep } from './personal-step';
import { PlanStep } from './plan-step';
import { ReviewStep } from './review-step';
import { BLANK_ACCOUNT, blankCompany, type AccountValues, type SignUpValues } from './sign-up-values';
import { StepHeader } from './step-header';
import { finishCompany, keepCompany, useUnfinishedCompany } from './unfinished-company';
import { useStep } from './use-step';

/** Only the fields on screen are checked, so a step is added by adding it here. */
const STEPS = [
  { name: 'personal', Fields: PersonalStep, focusesField: true },
  { name: 'company', Fields: CompanyStep, focusesField: true },
  { name: 'plan', Fields: PlanStep, focusesField: false },
  { name: 'matching', Fields: MatchingStep, focusesField: false },
  { name: 'review', Fields: ReviewStep, focusesField: false },
] as const;

export function SignUpPage(): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const messageOf = useErrorMessage();
  const isClosed = useSignUpClosed();
  const form = useForm({ defaultValues: { ...BLANK_ACCOUNT, ...blankCompany() } });
  const { index, forward, returnTo } = useStep();
  const [backs, setBacks] = useState(0);
  const heading = useRef<HTMLParagraphElement>(null);
  const { Fields, focusesField } = STEPS[index] ?? STEPS[0];
  const isLast = index === STEPS.length - 1;

  useEffect(() => {
    if (!focusesField) heading.current?.focus();
  }, [index, focusesField]);

  /** Tells whether it was created. */
  async function createAccount(account: AccountValues): Promise<boolean> {
    try {
      await register({ ...account, preferences: startingPreferences() });
      return true;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const isTaken = error.code === 'EMAIL_TAKEN';
      // The field must be on screen before it can take the focus.
      if (isTaken || error.issues.length > 0) flushSync(() => returnTo(0));
      if (!isTaken) throw error;
      form.setError('email', { message: messageOf(error, t('signUp.failed')) }, { shouldFocus: true });
      return false;
    }
  }

  async function proceed(values: SignUpValues): Promise<void> {
    if (!isLast) return forward();
    const { firstName, lastName, email, password, title, ...company } = values;
    if (!(await createAccount({ firstName, lastName, email, password, title }))) return;
    keepCompany(email, company);
    await finishCompany(company).catch((error: unknown) => {
      useUnfinishedCompany.setState({ error });
      return loadSession();
    });
  }

  function goBack(): void {
    form.clearErrors();
    setBacks(backs + 1);
    returnTo(index - 1);
  }

  if (isClosed) {
    return (
      <OutcomePage title={t('signUp.closedTitle')} tone="info" message={t('signUp.closed')}>
        <ContinueButton />
      </OutcomePage>
    );
  }

  const footer = (
    <>
      {t('signUp.signInPrompt')}{' '}
      <TextLink to="/login" textDecoration="underline">
        {common('signIn.submit')}
      </TextLink>
    </>
  );

  return (
    <EntryPage wide title={t('signUp.title')} footer={footer}>
      <StepHeader names={STEPS.map(({ name }) => t(`signUp.steps.${name}`))} index={index} ref={heading} />
      <FormProvider {...form}>
        {/* A new key clears the form's message on Back. The values live in `form`, and stay. */}
        <Form
          key={backs}
          form={form}
          onSubmit={proceed}
          failure={t('signUp.failed')}
          invalid={t('signUp.incomplete')}
        >
          {/* A password manager offers to save only what is still in the form when it is sent. */}
          <Stack gap="4" display={index === 0 ? 'flex' : 'none'}>
            <PersonalStep />
          </Stack>
          {index > 0 && <Fields />}
          <Flex justify="end" gap="2" mt="1">
            {index > 0 && (
              <Button size="md" onClick={goBack}>
                {t('signUp.back')}
              </Button>
            )}
            <Button
              type="submit"
              variant="solid"
              size="md"
              flex={{ base: '1', sm: 'none' }}
              minW="32"
              busy={form.formState.isSubmitting}
            >
              {t(isLast ? 'signUp.submit' : 'signUp.next')}
            </Button>
          </Flex>
        </Form>
      </FormProvider>
    </EntryPage>
  );
}
