import {
  api,
  onSessionOutdated,
  pauseCalls,
  queryClient,
  resetAnswers,
  resumeCalls,
  tokenStore,
  usableToken,
  userIdOf,
} from '@muster/web/api';
import { replaceEqualDeep } from '@tanstack/react-query';
import { changeSession, setSession, signedInSession, useSession, type Session, type SignedIn } from './store';
import { guardUserStorage } from './user-storage';

/** The cache goes with the session, so that the next person at this browser sees nothing of the last. */
function leaveSession(next: Session): void {
  resumeCalls({ sameUser: false });
  setSession(next);
  queryClient.clear();
}

async function fetchSession(): Promise<SignedIn | undefined> {
  const { user, data, owes } = await api('GET /auth/me');
  // Another tab may have signed out, or in as someone else, while this was asked.
  if (userIdOf(tokenStore.get() ?? '') !== user._id) return undefined;
  return {
    status: 'signed-in',
    user,
    company: data.company,
    preferences: data.preferences,
    owes,
    interrupted: false,
  };
}

/** Finds out whom the stored token belongs to. Every guarded screen is unmounted meanwhile. */
export async function loadSession(): Promise<void> {
  leaveSession({ status: 'loading' });
  try {
    if (!(await usableToken())) return setSession({ status: 'signed-out', reason: 'visitor' });
    const session = await fetchSession();
    if (session) setSession(session);
  } catch (error) {
    if (useSession.getState().status === 'loading') setSession({ status: 'failed', error });
  }
}

let latestRefresh = Promise.resolve();

async function readAgain(): Promise<void> {
  const before = signedInSession();
  const fresh = before && (await fetchSession().catch(() => undefined));
  if (!fresh || fresh.user._id !== before.user._id) return;
  // What was saved here meanwhile may be newer than this answer.
  if (signedInSession() !== before) return readAgain();

  // Unchanged parts keep their identity, so that no form takes them for new values.
  setSession(replaceEqualDeep(before, fresh));
  if (
    fresh.user.role !== before.user.role ||
    fresh.user.companyId !== before.user.companyId ||
    fresh.owes !== before.owes
  ) {
    // Later, so that screens which the new role may not see are gone before they would fetch again.
    setTimeout(() => void resetAnswers());
  }
}

/** Reads the session again, with the page left as it is. A failure keeps what is known. */
export function refreshSession(): Promise<void> {
  // Of several that wait behind a running read, only the last needs to be made.
  const refresh: Promise<void> = (latestRefresh = latestRefresh.then(() =>
    refresh === latestRefresh ? readAgain() : undefined,
  ));
  return refresh.then(() => latestRefresh);
}

/** The user of the page carries on where they were; anyone else starts afresh. */
async function follow(token: string): Promise<void> {
  const session = signedInSession();
  if (!session || session.user._id !== userIdOf(token)) return loadSession();
  changeSession({ interrupted: false });
  resumeCalls({ sameUser: true });
  await refreshSession();
}

/** Signs this browser in with a token that the API has just given. */
export async function adoptToken(token: string): Promise<void> {
  tokenStore.set(token);
  await follow(token);
}

/** Signs this browser out, in every tab, without telling the server. */
export function forgetSession(): void {
  tokenStore.remove();
  leaveSession({ status: 'signed-out', reason: 'left' });
}

let pageIsKept = false;

function onSessionEnd(): void {
  const { status } = useSession.getState();
  if (status === 'signed-in' && pageIsKept) {
    pauseCalls();
    changeSession({ interrupted: true });
  } else if (status !== 'signed-out') leaveSession({ status: 'signed-out', reason: 'expired' });
}

/** Until the returned function is called, a session that ends is only `interrupted`: ask for a sign-in then. */
export function keepPageOnSessionEnd(): () => void {
  pageIsKept = true;
  return () => {
    pageIsKept = false;
    if (signedInSession()?.interrupted) onSessionEnd();
  };
}

/** Loads the session, and keeps it in step with the server and with other tabs. Call it once. */
export function startSession(): void {
  guardUserStorage();
  tokenStore.onExpired(onSessionEnd);
  tokenStore.onChangeInOtherTab((token, expired) => {
    if (token) void follow(token);
    else if (expired) onSessionEnd();
    else leaveSession({ status: 'signed-out', reason: 'left' });
  });
  onSessionOutdated(() => void refreshSession());
  void loadSession();
}
