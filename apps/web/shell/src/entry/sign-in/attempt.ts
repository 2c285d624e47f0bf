import { publicApi } from '@muster/web/api';

const KEY = 'singleSignOn';

/** It waits in the tab's own storage, so an answer that is opened anywhere else signs nobody in. */
export interface Attempt {
  verifier: string;
  returnTo: string;
}

export async function goToProvider(
  body: { email: string } | { companyId: string },
  returnTo = '/dashboard',
): Promise<void> {
  const { url, verifier } = (await publicApi('POST /auth/sso/start', { body })).data;
  sessionStorage.setItem(KEY, JSON.stringify({ verifier, returnTo } satisfies Attempt));
  location.assign(url);
}

export const storedAttempt = (): Attempt | null =>
  JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as Attempt | null;

export const forgetAttempt = (): void => sessionStorage.removeItem(KEY);
