import { SignInPage, useReturnState } from '@muster/web/host';
import { useCommonStrings } from '@muster/web/i18n';
import { LinkButton, Text, TextLink } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from './strings';
import { useSignUpClosed } from './use-sign-up-closed';

export function LoginPage(): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const singleSignOn = (
    <LinkButton to="/sso" state={useReturnState()} size="md">
      {common('signIn.sso')}
    </LinkButton>
  );
  const help = (
    <TextLink to="/forgot-password" alignSelf="end" mt="-1.5" textStyle="detail">
      {t('forgot.link')}
    </TextLink>
  );
  const footer = useSignUpClosed() ? (
    <Text maxW="sm">{t('signUp.closed')}</Text>
  ) : (
    <>
      {t('signUp.prompt')}{' '}
      <TextLink to="/signup" textDecoration="underline">
        {t('signUp.link')}
      </TextLink>
    </>
  );
  return <SignInPage help={help} otherWays={singleSignOn} footer={footer} />;
}
