import type { Company, PreferenceChanges, Routes, User } from '@muster/contracts';
import { api, ApiError, publicApi, tokenStore } from '@muster/web/api';
import { adoptToken, forgetSession, loadSession } from './lifecycle';
import { changeSession, signedInSession, useSession } from './store';

type Body<R extends keyof Routes> = Routes[R]['input'] extends { body: infer B } ? B : never;

export async function signIn(body: Body<'POST /auth/login'>): Promise<void> {
  await adoptToken((await publicApi('POST /auth/login', { body })).token);
}

/** Leaves the sign-up page on screen: follow it with `createCompany` or `loadSession`. */
export async function register(body: Body<'POST /auth/register'>): Promise<void> {
  tokenStore.set((await publicApi('POST /auth/register', { body })).token);
}

export async function createCompany(body: Body<'POST /companies'>): Promise<void> {
  await api('POST /companies', { body }).catch((error: unknown) => {
    // Another tab, or an earlier try whose answer was lost, has done it already.
    if (!(error instanceof ApiError && error.code === 'COMPANY_EXISTS')) throw error;
  });
  await loadSession();
}

/** For a screen that has just got the user from the API. */
export function setUser(user: User): void {
  if (signedInSession()?.user._id === user._id) changeSession({ user });
}

/** For a screen that has just got the company from the API. */
export function setCompany(company: Company): void {
  if (signedInSession()?.company?._id === company._id) changeSession({ company });
}

export async function updateProfile(body: Body<'PUT /auth/profile'>): Promise<void> {
  setUser((await api('PUT /auth/profile', { body })).user);
}

export async function savePreferences(changes: PreferenceChanges): Promise<void> {
  const userId = signedInSession()?.user._id;
  const { data: preferences } = await api('PUT /auth/preferences', { body: changes });
  if (signedInSession()?.user._id === userId) changeSession({ preferences });
}

/** Signs this browser out even when the server cannot be told, and then throws. */
export async function signOut(): Promise<void> {
  // A session that turns out to have ended already needs no new sign-in just to be left.
  const stopWatching = useSession.subscribe(() => signedInSession()?.interrupted && forgetSession());
  try {
    if (tokenStore.get() !== null) await api('POST /auth/logout');
  } catch (error) {
    if (!(error instanceof ApiError && error.code === 'UNAUTHENTICATED')) throw error;
  } finally {
    stopWatching();
    forgetSession();
  }
}
