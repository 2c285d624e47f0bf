import { ApiError } from '@muster/web/api';
import { useCommonStrings, useFormat } from '@muster/web/i18n';
import { createCompany, loadSession, register } from '@muster/web/session';
import { Box, Button, EntryPage, Flex, Form, Text, TextLink } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { FormProvider, useForm } from 'react-hook-form';
import { useStrings } from '../strings';
import { CompanyStep } from './company-step';
import { PersonalStep } from './personal-step';
import { blankValues, companyOf, useUnfinishedCompany, type SignUpValues } from './sign-up-values';

/** Only the fields on screen are checked, so a step is added by adding it here. */
const STEPS = [
  { name: 'personal', Fields: PersonalStep },
  { name: 'company', Fields: CompanyStep },
] as const;

export function SignUpPage(): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const form = useForm({ defaultValues: blankValues(useFormat().timeZone) });
  const [index, setIndex] = useState(0);
  const [backs, setBacks] = useState(0);
  const { name, Fields } = STEPS[index] ?? STEPS[0];
  const isLast = index === STEPS.length - 1;

  async function createAccount({ firstName, lastName, email, password, title }: SignUpValues): Promise<void> {
    try {
      await register({ firstName, lastName, email, password, title });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const issues =
        error.code === 'EMAIL_TAKEN' ? [{ path: 'email', message: error.message }] : error.issues;
      // The field must be on screen before it can take the focus.
      if (issues.length > 0) flushSync(() => setIndex(0));
      throw new ApiError(error.message, error.status, error.code, issues);
    }
  }

  async function proceed(values: SignUpValues): Promise<void> {
    if (!isLast) return setIndex(index + 1);
    await createAccount(values);
    const company = companyOf(values);
    await createCompany(company).catch((error: unknown) => {
      useUnfinishedCompany.setState({ company, error });
      return loadSession();
    });
  }

  function goBack(): void {
    form.clearErrors();
    setBacks(backs + 1);
    setIndex(index - 1);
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
    <EntryPage title={t('signUp.title')} footer={footer}>
      <Flex align="baseline" justify="space-between" gap="3" aria-live="polite">
        <Text as="h2" textStyle="heading">
          {t(`signUp.steps.${name}`)}
        </Text>
        <Text textStyle="detail" color="fg.muted">
          {t('signUp.progress', { step: index + 1, steps: STEPS.length })}
        </Text>
      </Flex>
      <Flex gap="1.5" mt="2.5" mb="5">
        {STEPS.map((step, position) => (
          <Box
            key={step.name}
            flex="1"
            h="1"
            borderRadius="full"
            bg={position <= index ? 'accent.solid' : 'bg.emphasized'}
          />
        ))}
      </Flex>
      <FormProvider {...form}>
        {/* A new key clears the form's message on Back. The values live in `form`, and stay. */}
        <Form
          key={backs}
          form={form}
          onSubmit={proceed}
          failure={t('signUp.failed')}
          invalid={t('signUp.incomplete')}
        >
          <Fields />
          <Flex gap="2" mt="1">
            {index > 0 && (
              <Button size="md" onClick={goBack}>
                {t('signUp.back')}
              </Button>
            )}
            <Button type="submit" variant="solid" size="md" flex="1" busy={form.formState.isSubmitting}>
              {t(isLast ? 'signUp.submit' : 'signUp.next')}
            </Button>
          </Flex>
        </Form>
      </FormProvider>
    </EntryPage>
  );
}
