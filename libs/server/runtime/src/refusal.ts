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
/** What MongoDB answers while it starts, stops or changes its primary. */
const MONGODB_OUTAGES =
  /^(NotWritablePrimary|NotPrimary|PrimarySteppedDown|InterruptedAt|InterruptedDueTo|ShutdownIn)/;
/** As Node, MongoDB and MinIO say it. */
const NO_ROOM = /^(ENOSPC|EDQUOT|OutOfDiskSpace|XMinioStorageFull)$/;

/** What the clients of our servers add to an error. */
type ServerError = Error & { code?: unknown; codeName?: string; $metadata?: { httpStatusCode?: number } };

const isDiskFull = ({ name, code, codeName }: ServerError): boolean =>
  [name, code, codeName].some((word) => NO_ROOM.test(String(word)));

const isDown = ({ name, code, codeName = '', $metadata }: ServerError): boolean =>
  OUTAGE_NAMES.test(name) ||
  OUTAGE_CODES.test(String(code)) ||
  MONGODB_OUTAGES.test(codeName) ||
  // S3, or a proxy before it, while it starts or is overloaded.
  [502, 503, 504].includes($metadata?.httpStatusCode ?? 0);

/** Whether something that we depend on is down or full, so that the same work will succeed later. */
export function isOutage(error: unknown): boolean {
  if (error instanceof Refusal) return error.code === 'UNAVAILABLE' || error.code === 'STORAGE_FULL';
  return error instanceof Error && (isDown(error) || isDiskFull(error));
}

/** Logs what was not expected, and keeps its details from the caller. */
export function toRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof Error && isDiskFull(error)) {
    log.error({ err: error }, 'A disk is full');
    return new Refusal('STORAGE_FULL');
  }
  const outage = isOutage(error);
  log[outage ? 'warn' : 'error']({ err: error }, 'A request failed');
  return new Refusal(outage ? 'UNAVAILABLE' : 'INTERNAL');
}

/** For work that has a way on after one refusal: `open(…).catch(ifRefused('NOT_FOUND', fallback))`. */
export function ifRefused<T>(code: ErrorCode, fallback: (refusal: Refusal) => T): (error: unknown) => T {
  return (error) => {
    if (!(error instanceof Refusal && error.code === code)) throw error;
    return fallback(error);
  };
}

/** For work that has a way on without the service that it asked: `ask(…).catch(ifDown(fallback))`. */
export function ifDown<T>(fallback: () => T): (error: unknown) => T {
  return (error) => {
    if (!isOutage(error)) throw error;
    return fallback();
  };
}
