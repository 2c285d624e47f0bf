import { useCommonStrings } from '@muster/web/i18n';
import { useSession } from '@muster/web/session';
import { EntryPage, LinkButton, Notice, Stack } from '@muster/web/ui';
import type { ComponentProps, ReactNode } from 'react';
import { useStrings } from './strings';

const takeFocus = (element: HTMLElement | null): void => element?.focus();

interface OutcomePageProps {
  title: string;
  tone: ComponentProps<typeof Notice>['tone'];
  message: string;
  /** The next step. */
  children: ReactNode;
}

/** Stands in for a form that has done its work, or cannot. It takes the focus that the form had. */
export function OutcomePage({ title, tone, message, children }: OutcomePageProps): ReactNode {
  return (
    <EntryPage title={title}>
      <Stack gap="4">
        <Notice tone={tone} role="status" tabIndex={-1} outline="none" ref={takeFocus}>
          {message}
        </Notice>
        {children}
      </Stack>
    </EntryPage>
  );
}

/** Leads into the app, by way of signing in where that is needed. */
export function ContinueButton({ variant = 'solid' }: { variant?: 'solid' | 'outline' }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const isSignedIn = useSession(({ status }) => status === 'signed-in');
  return (
    <LinkButton to={isSignedIn ? '/dashboard' : '/login'} variant={variant} size="md">
      {isSignedIn ? t('toDashboard') : common('signIn.submit')}
    </LinkButton>
  );
}
