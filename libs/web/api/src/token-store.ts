const KEY = 'token';
/** Lets other tabs tell a session that ran out from a logout. */
const EXPIRED_KEY = 'tokenExpired';
const removals = new EventTarget();

export const tokenStore = {
  get: (): string | null => localStorage.getItem(KEY),

  set(token: string): void {
    localStorage.setItem(KEY, token);
    localStorage.removeItem(EXPIRED_KEY);
  },

  remove(): void {
    localStorage.removeItem(EXPIRED_KEY);
    localStorage.removeItem(KEY);
  },

  /** The server will neither take the token nor renew it. */
  expire(): void {
    if (tokenStore.get() !== null) localStorage.setItem(EXPIRED_KEY, 'true');
    localStorage.removeItem(KEY);
    removals.dispatchEvent(new Event('expired'));
  },

  onExpired: (listener: () => void): void => removals.addEventListener('expired', listener),

  onChangeInOtherTab(listener: (token: string | null, expired: boolean) => void): void {
    // The key is null when the whole storage was cleared.
    addEventListener('storage', ({ key }) => {
      if (key === KEY || key === EXPIRED_KEY || key === null)
        listener(tokenStore.get(), localStorage.getItem(EXPIRED_KEY) !== null);
    });
  },
};
