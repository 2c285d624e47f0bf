/** Attempts have no live update, which would double the events that a busy webhook causes. */
export const FOLLOWED = { staleTime: 0, refetchInterval: 3000 } as const;
