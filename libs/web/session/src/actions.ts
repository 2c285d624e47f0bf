import type { Routes } from '@muster/contracts';
import { api, ApiError, queryClient, tokenStore, usableToken, userIdOf } from '@muster/web/api';
import { setSession, useSession, type Session } from './store';

type Body<R extends keyof Routes> = Routes[R]['input'] extends { body: infer B } ? B : never;

/** The cache goes with the session, so that the next person at this browser sees nothing of the last. */
function leaveSession(next: Session): void {
  setSession(next);
  queryClient.clear();
}

/** Finds out whom the stored token belongs to. */
export async function loadSession(): Promise<void> {
  leaveSession({ status: 'loading' });
  try {
    if (!(await usableToken())) return setSession({ status: 'signed-out', reason: 'visitor' });
    const { user, data } = await api('GET /auth/me');
    // Another tab may have signed out, or in as someone else, while this was asked.
    if (userIdOf(tokenStore.get() ?? '') === user._id)
      setSession({ status: 'signed-in', user, company: data.company });
  } catch (error) {
    if (useSession.getState().status === 'loading') setSession({ status: 'failed', error });
  }
}

/** Loads the session, and keeps it in step with the server and with other tabs. Call it once. */
export function startSession(): void {
  tokenStore.onExpired(() => {
    if (useSession.getState().status !== 'signed-out')
      leaveSession({ status: 'signed-out', reason: 'expired' });
  });
  tokenStore.onChangeInOtherTab((token) => {
    const session = useSession.getState();
    if (!token) leaveSession({ status: 'signed-out', reason: 'left' });
    else if (session.status !== 'signed-in' || session.user._id !== userIdOf(token)) void loadSession();
  });
  void loadSession();
}

export async function signIn(body: Body<'POST /auth/login'>): Promise<void> {
  tokenStore.set((await api('POST /auth/login', { body })).token);
  await loadSession();
}

/** Leaves the sign-up page on screen: follow it with `createCompany` or `loadSession`. */
export async function register(body: Body<'POST /auth/register'>): Promise<void> {
  tokenStore.set((await api('POST /auth/register', { body })).token);
}

export async function createCompany(body: Body<'POST /companies'>): Promise<void> {
  await api('POST /companies', { body }).catch((error: unknown) => {
    // Another tab, or an earlier try whose answer was lost, has done it already.
    if (!(error instanceof ApiError && error.code === 'COMPANY_EXISTS')) throw error;
  });
  await loadSession();
}

export async function updateProfile(body: Body<'PUT /auth/profile'>): Promise<void> {
  const { user } = await api('PUT /auth/profile', { body });
  const session = useSession.getState();
  if (session.status === 'signed-in') setSession({ ...session, user });
}

/** Signs this browser out even when the server cannot be told, and then throws. */
export async function signOut(): Promise<void> {
  try {
    await api('POST /auth/logout');
  } finally {
    tokenStore.remove();
    leaveSession({ status: 'signed-out', reason: 'left' });
  }
}
