import type { CalendarFailure } from '@muster/contracts';
import {
  fetchGuarded,
  OutboundError,
  type OutboundFailure,
  type OutboundRequest,
  type OutboundResponse,
} from '@muster/server/outbound';
import { CalendarError } from '../fault';

/** For all the requests of one reading. */
export const FETCH_LIMIT_MS = 15_000;
export const MAX_BYTES = 20_000_000;

const FAILURES: Record<OutboundFailure, CalendarFailure> = {
  'invalid-url': 'CALENDAR_GONE',
  'forbidden-address': 'CALENDAR_ADDRESS_PRIVATE',
  'unknown-host': 'CALENDAR_UNREACHABLE',
  unreachable: 'CALENDAR_UNREACHABLE',
  timeout: 'CALENDAR_UNREACHABLE',
  certificate: 'CALENDAR_UNTRUSTED',
  'too-large': 'CALENDAR_TOO_LARGE',
  redirect: 'CALENDAR_SERVER_FAILED',
};

export async function request(url: URL, options: OutboundRequest): Promise<OutboundResponse> {
  try {
    return await fetchGuarded(url, { maxBytes: MAX_BYTES, timeoutMs: FETCH_LIMIT_MS, ...options });
  } catch (error) {
    throw error instanceof OutboundError ? new CalendarError(FAILURES[error.failure], url.host) : error;
  }
}

export const statusError = (status: number): CalendarError =>
  new CalendarError(
    [401, 403, 404, 410].includes(status) ? 'CALENDAR_GONE' : 'CALENDAR_SERVER_FAILED',
    `HTTP ${status}`,
  );
