const KEY = 'token';
const removals = new EventTarget();

export const tokenStore = {
  get: (): string | null => localStorage.getItem(KEY),

  set: (token: string): void => localStorage.setItem(KEY, token),

  remove: (): void => localStorage.removeItem(KEY),

  /** The server will neither take the token nor renew it. */
  expire(): void {
    tokenStore.remove();
    removals.dispatchEvent(new Event('expired'));
  },

  onExpired: (listener: () => void): void => removals.addEventListener('expired', listener),

  onChangeInOtherTab(listener: (token: string | null) => void): void {
    // The key is null when the whole storage was cleared.
    addEventListener('storage', ({ key }) => {
      if (key === KEY || key === null) listener(tokenStore.get());
    });
  },
};
