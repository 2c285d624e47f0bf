import { ERRORS, type ErrorCode, type FieldIssue } from '@muster/contracts';
import { log } from './log';

/** An expected failure, which the caller is told as it is. */
export class Refusal extends Error {
  readonly issues?: FieldIssue[];

  constructor(
    readonly code: ErrorCode,
    { message, issues }: { message?: string; issues?: FieldIssue[] } = {},
  ) {
    super(message ?? ERRORS[code].message);
    this.issues = issues;
  }

  get status(): number {
    return ERRORS[this.code].status;
  }
}

/** For a rule about one field that its schema cannot check. */
export const refusalAt = (path: string, message: string, details: Partial<FieldIssue> = {}): Refusal =>
  new Refusal('VALIDATION_FAILED', { message, issues: [{ path, message, code: 'invalid', ...details }] });

export function found<T>(record: T, code: ErrorCode): NonNullable<T> {
  if (record === null || record === undefined) throw new Refusal(code);
  return record;
}

const OUTAGE_NAMES = /ServerSelection|Network|PoolCleared|NotConnected|TopologyClosed|Timeout/;
const OUTAGE_CODES = /^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN)$/;

/** Whether something that we depend on is down, so that the same work will succeed later. */
export function isOutage(error: unknown): boolean {
  if (error instanceof Refusal) return error.code === 'UNAVAILABLE';
  if (!(error instanceof Error)) return false;
  return OUTAGE_NAMES.test(error.name) || ('code' in error && OUTAGE_CODES.test(String(error.code)));
}

/** Logs what was not expected, and keeps its details from the caller. */
export function toRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const outage = isOutage(error);
  log[outage ? 'warn' : 'error']({ err: error }, 'A request failed');
  return new Refusal(outage ? 'UNAVAILABLE' : 'INTERNAL');
}

/** For work that has a way on without the service that it asked: `ask(…).catch(ifDown(fallback))`. */
export function ifDown<T>(fallback: () => T): (error: unknown) => T {
  return (error) => {
    if (!isOutage(error)) throw error;
    return fallback();
  };
}
