import type { LiveUpdate } from '@muster/contracts';
import { ApiError } from '@muster/contracts/client';
import { api, apiBase } from '../client';
import { refreshAfter, refreshAfterMissedEvents } from './updates';

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 15_000;

/** Resolves when the stream has ended, with whether it ever opened. */
function listen(path: string, signal: AbortSignal): Promise<boolean> {
  return new Promise((resolve) => {
    const stream = new EventSource(apiBase + path);
    let opened = false;
    const close = (): void => {
      stream.close();
      signal.removeEventListener('abort', close);
      resolve(opened);
    };
    signal.addEventListener('abort', close);
    // The browser would reconnect by itself, but to an address that has expired.
    stream.onerror = close;
    stream.onopen = () => {
      opened = true;
      refreshAfterMissedEvents();
    };
    stream.onmessage = ({ data }: MessageEvent<string>) =>
      refreshAfter((JSON.parse(data) as LiveUpdate).type);
  });
}

async function stayConnected(signal: AbortSignal): Promise<void> {
  let retryMs = FIRST_RETRY_MS;
  while (!signal.aborted) {
    try {
      const { data } = await api('POST /live', { signal });
      if (!signal.aborted && (await listen(data.path, signal))) retryMs = FIRST_RETRY_MS;
    } catch (error) {
      if (error instanceof ApiError && error.code === 'FORBIDDEN') return;
    }
    // The random part keeps a restarted gateway from meeting every browser at once.
    await new Promise((resume) => setTimeout(resume, retryMs * (0.5 + Math.random())));
    retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
  }
}

/**
 * Keeps the query cache current until the returned function is called. A hidden tab lets go of its stream and
 * catches up when it is shown, since six open streams would use up all of a browser's HTTP/1.1 connections.
 */
export function followLiveUpdates(): () => void {
  let connection = new AbortController();
  const followVisibility = (): void => {
    connection.abort();
    connection = new AbortController();
    if (!document.hidden) void stayConnected(connection.signal);
  };
  followVisibility();
  document.addEventListener('visibilitychange', followVisibility);
  return () => {
    document.removeEventListener('visibilitychange', followVisibility);
    connection.abort();
  };
}
