// The session lib is built on this one, so what the two must tell each other passes through here.

const signals = new EventTarget();

/** The user's role, company or preferences may no longer be those that the page holds. */
export const announceSessionOutdated = (): void => void signals.dispatchEvent(new Event('outdated'));

export const onSessionOutdated = (listener: () => void): void =>
  signals.addEventListener('outdated', listener);

let pause: { ended: Promise<boolean>; end(sameUser: boolean): void } | undefined;

/** Makes calls that lack a session wait for `resumeCalls`, instead of failing. */
export function pauseCalls(): void {
  if (pause) return;
  let end: (sameUser: boolean) => void;
  pause = { ended: new Promise((resolve) => (end = resolve)), end: (sameUser) => end(sameUser) };
}

/** The waiting calls are sent if the same user is back, and fail otherwise. */
export function resumeCalls({ sameUser }: { sameUser: boolean }): void {
  pause?.end(sameUser);
  pause = undefined;
}

/** Waits out a pause, and tells whether there was one from which the same user came back. */
export const pausedCalls = async (): Promise<boolean> => (await pause?.ended) ?? false;
