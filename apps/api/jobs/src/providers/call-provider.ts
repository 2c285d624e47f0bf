import { DAY_MS, retryAfterMs } from '@muster/time';
import { ProviderError } from './provider-error';

export interface ProviderAnswer {
  /** 2xx or 4xx, but never 429. */
  status: number;
  /** Undefined for an answer that is empty or is not JSON. */
  body: unknown;
}

const TIMEOUT_MS = 10_000;
const PAUSE_MS = { least: 1000, most: DAY_MS };

function retryTimeOf(header: string | null): Date | undefined {
  const pause = retryAfterMs(header);
  if (pause === undefined) return undefined;
  return new Date(Date.now() + Math.min(Math.max(pause, PAUSE_MS.least), PAUSE_MS.most));
}

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** For an address from the operator's settings. What may pass by itself is thrown as a `ProviderError`. */
export async function callProvider(
  provider: string,
  url: string,
  init: RequestInit,
): Promise<ProviderAnswer> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const exchange = async (): Promise<[Response, string]> => {
    const response = await fetch(url, { ...init, redirect: 'error', signal });
    return [response, await response.text()];
  };
  const [{ status, headers }, text] = await exchange().catch(() => {
    const what = signal.aborted
      ? `did not answer within ${TIMEOUT_MS / 1000} seconds`
      : 'could not be reached';
    throw new ProviderError('unreachable', `${provider} ${what}`);
  });
  const retryAt = retryTimeOf(headers.get('retry-after'));
  if (status === 429) throw new ProviderError('rate-limited', `${provider} asks for a pause`, retryAt);
  if (status >= 500 || status === 408)
    throw new ProviderError('unreachable', `${provider} answered ${status}`, retryAt);
  return { status, body: jsonOf(text) };
}
