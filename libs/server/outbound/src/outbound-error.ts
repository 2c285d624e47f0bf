export type OutboundFailure =
  | 'invalid-url'
  | 'forbidden-address'
  | 'unknown-host'
  | 'unreachable'
  | 'certificate'
  | 'timeout'
  | 'too-large'
  | 'redirect';

/** Its message never holds a path or a query, which may be the secret. */
export class OutboundError extends Error {
  override readonly name = 'OutboundError';

  constructor(
    readonly failure: OutboundFailure,
    message: string,
  ) {
    super(message);
  }
}
