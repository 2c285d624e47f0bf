import { SignInPage } from '@muster/web/host';
import { TextLink } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

export function LoginPage(): ReactNode {
  const t = useStrings();
  const footer = (
    <>
      {t('signUp.prompt')}{' '}
      <TextLink to="/signup" textDecoration="underline">
        {t('signUp.link')}
      </TextLink>
    </>
  );
  return <SignInPage footer={footer} />;
}
