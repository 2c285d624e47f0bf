import type { Route } from '@muster/contracts';
import {
  ApiError,
  createClient,
  type Answer,
  type CallArguments,
  type Client,
} from '@muster/contracts/client';
import { currentLanguage } from '@muster/web/i18n';
import { announceSessionOutdated, pausedCalls } from './session-signals';
import { isUsable, userIdOf } from './token';
import { tokenStore } from './token-store';

export const apiBase: string =
  document.querySelector<HTMLMetaElement>('meta[name=muster-api]')?.content ?? '/api';

/** Moves an address that the server built on its public name to the origin that this page may load from. */
export function onApiOrigin(address: string): string {
  const { pathname, search } = new URL(address, location.href);
  return new URL(pathname + search, new URL(apiBase, location.href)).href;
}

const sendingToken = (token: string | null): Client =>
  createClient({ baseUrl: apiBase, token: () => token, language: currentLanguage });

/** Calls the API as a visitor, whoever is signed in. */
export const publicApi: Client = sendingToken(null);

const isSignedOut = (error: unknown): boolean =>
  error instanceof ApiError && error.code === 'UNAUTHENTICATED';

const ACCESS_REFUSALS: ApiError['code'][] = [
  'FORBIDDEN',
  'COMPANY_REQUIRED',
  'COMPANY_NOT_FOUND',
  'TWO_STEP_ENROLMENT_REQUIRED',
  'SSO_REQUIRED',
];

let renewal: Promise<string | null> | undefined;

/** Only a refusal ends the session: an outage throws, and the next call tries again. */
async function renew(stale: string): Promise<string | null> {
  const answer = await publicApi('POST /auth/renew').catch((error: unknown) => {
    if (!isSignedOut(error)) throw error;
  });
  // A sign-in or sign-out that happened meanwhile, in any tab, is newer than this answer.
  if (tokenStore.get() === stale) {
    if (answer) tokenStore.set(answer.token);
    else tokenStore.expire();
  }
  return tokenStore.get();
}

async function replacementFor(stale: string): Promise<string | null> {
  const current = tokenStore.get();
  if (current !== stale) return current;
  renewal ??= renew(stale).finally(() => (renewal = undefined));
  return renewal;
}

/** The stored token, renewed first if it is about to expire. Null when nobody is signed in. */
export async function usableToken(): Promise<string | null> {
  const token = tokenStore.get();
  return token === null || isUsable(token, Date.now()) ? token : replacementFor(token);
}

/** Calls the API as the signed-in user, as in `api('GET /jobs/:id', { params: { id } })`. */
export const api: Client = async <R extends Route>(
  route: R,
  ...input: CallArguments<R>
): Promise<Answer<R>> => {
  const token = await usableToken();
  if (token === null && (await pausedCalls())) return api(route, ...input);
  try {
    return await sendingToken(token)(route, ...input);
  } catch (error) {
    if (error instanceof ApiError && ACCESS_REFUSALS.includes(error.code)) announceSessionOutdated();
    if (!isSignedOut(error)) throw error;
    const renewed = token && (await replacementFor(token));
    // What one person began is never sent in another's name.
    if (renewed && userIdOf(renewed) === userIdOf(token)) return sendingToken(renewed)(route, ...input);
    if (tokenStore.get() === null) tokenStore.expire();
    if (await pausedCalls()) return api(route, ...input);
    throw error;
  }
};
