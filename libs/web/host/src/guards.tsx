import { followLiveUpdates } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import { keepPageOnSessionEnd, loadSession, useSession, type Session } from '@muster/web/session';
import { Center, ErrorState, PageSpinner } from '@muster/web/ui';
import { useEffect, type ReactNode } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';

// Each guard is a function of the session alone, and sends people only to a route that accepts that same
// session. That is why they cannot loop.

interface ReturnState {
  returnTo?: string;
}

/** The page that a guard turned away from. It rides in the history entry, where no outside link can plant one. */
export const useReturnState = (): ReturnState => (useLocation().state as ReturnState | null) ?? {};

function Undecided({ session }: { session: Session }): ReactNode {
  const t = useCommonStrings();
  return (
    <Center as="main" minH="100dvh">
      {session.status === 'failed' ? (
        <ErrorState
          level="h1"
          title={t('errors.user')}
          error={session.error}
          onRetry={() => void loadSession()}
        />
      ) : (
        <PageSpinner />
      )}
    </Center>
  );
}

export function GuestsOnly({ home }: { home: string }): ReactNode {
  const session = useSession();
  const { returnTo } = useReturnState();
  if (session.status === 'signed-in') return <Navigate to={returnTo ?? home} replace />;
  return session.status === 'signed-out' ? <Outlet /> : <Undecided session={session} />;
}

/** For pages that serve visitors and users alike. They only wait to know which. */
export function Anyone(): ReactNode {
  const session = useSession();
  return session.status === 'loading' ? <Undecided session={session} /> : <Outlet />;
}

/** A session that ends shows `signInAgain` over its page. Without that, it leads to `/login`. */
export function RequireSession({ signInAgain }: { signInAgain?: ReactNode }): ReactNode {
  const session = useSession();
  const { pathname, search, hash } = useLocation();
  const keepsPage = signInAgain !== undefined;
  useEffect(() => (keepsPage ? keepPageOnSessionEnd() : undefined), [keepsPage]);

  if (session.status === 'signed-in') {
    return (
      <>
        <Outlet />
        {session.interrupted && signInAgain}
      </>
    );
  }
  if (session.status !== 'signed-out') return <Undecided session={session} />;

  const state: ReturnState = session.reason === 'left' ? {} : { returnTo: pathname + search + hash };
  return <Navigate to={session.reason === 'visitor' ? '/' : '/login'} state={state} replace />;
}

/** Goes inside `RequireSession`. The screens behind it get live updates. */
export function RequireCompany({ otherwise }: { otherwise: ReactNode }): ReactNode {
  const companyId = useSession((session) =>
    session.status === 'signed-in' ? session.company?._id : undefined,
  );
  useEffect(() => (companyId ? followLiveUpdates() : undefined), [companyId]);
  return companyId ? <Outlet /> : otherwise;
}
