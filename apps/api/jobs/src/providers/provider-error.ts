import type { ErrorCode, Failed, ProviderFailure } from '@muster/contracts';
import { Refusal } from '@muster/server/runtime';
import { HOUR_MS } from '@muster/time';

const DETAIL_CHARACTERS = 500;
const FIRST_RETRY_MS = 30_000;
const LONGEST_RETRY_MS = HOUR_MS;

/** Any way in which a call to a board's API fails. Its message is shown to members. */
export class ProviderError extends Error {
  constructor(
    readonly failure: ProviderFailure,
    message: string,
    /** When the provider says that it is worth trying again. */
    readonly retryAt?: Date,
  ) {
    super(message.slice(0, DETAIL_CHARACTERS));
  }
}

/** For work that stores a provider's failure: `.catch(asProviderError)`. Any other error is thrown on. */
export function asProviderError(error: unknown): ProviderError {
  if (error instanceof ProviderError) return error;
  throw error;
}

/** What to store after so many failures in a row. What only a person can mend has no `retryAt`. */
export function failedWith(
  { failure, message, retryAt }: ProviderError,
  failures: number,
  now: Date,
): Failed {
  const backoff = Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), LONGEST_RETRY_MS);
  const isPassing = failure !== 'refused' && failure !== 'not-configured';
  return {
    code: failure,
    detail: message,
    at: now.toISOString(),
    ...(isPassing && { retryAt: (retryAt ?? new Date(now.getTime() + backoff)).toISOString() }),
  };
}

const CODES: Record<ProviderFailure, ErrorCode> = {
  'not-configured': 'PROVIDER_NOT_CONFIGURED',
  credentials: 'PROVIDER_CREDENTIALS',
  'rate-limited': 'PROVIDER_BUSY',
  unreachable: 'PROVIDER_UNREACHABLE',
  refused: 'PROVIDER_REFUSED',
};

/** For a call that a member waits for: `.catch(refuse)`. */
export function refuse(error: unknown): never {
  throw error instanceof ProviderError
    ? new Refusal(CODES[error.failure], { message: error.message })
    : error;
}
