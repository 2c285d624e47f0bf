import { signedInSession, useSession } from './store';

const PREFIX = 'user:';

const prefixOf = (userId: string): string => `${PREFIX}${userId}:`;

/** A full or forbidden storage loses only the copy: the work itself is still on the page. */
function withKey<Result>(name: string, act: (key: string) => Result): Result | undefined {
  const userId = signedInSession()?.user._id;
  try {
    return userId ? act(prefixOf(userId) + name) : undefined;
  } catch {
    return undefined;
  }
}

/** Unsaved work, as JSON. It outlasts a reload and an expired session, but not a logout or another user. */
export const userStorage = {
  get: (name: string): unknown =>
    withKey(name, (key) => JSON.parse(localStorage.getItem(key) ?? 'null') as unknown),
  set: (name: string, value: unknown): void =>
    withKey(name, (key) => localStorage.setItem(key, JSON.stringify(value))),
  remove: (name: string): void => withKey(name, (key) => localStorage.removeItem(key)),
};

function eraseAllBut(userId = ''): void {
  for (const key of Object.keys(localStorage))
    if (key.startsWith(PREFIX) && !key.startsWith(prefixOf(userId))) localStorage.removeItem(key);
}

export function guardUserStorage(): void {
  useSession.subscribe((session) => {
    if (session.status === 'signed-in') eraseAllBut(session.user._id);
    else if (session.status === 'signed-out' && session.reason === 'left') eraseAllBut();
  });
}
