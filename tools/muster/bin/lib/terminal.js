/** A failure that the user can mend, shown as its message alone. */
export class UserError extends Error {
  // Recognised by name, because the built command carries its own copy of this class.
  /** @override */
  name = 'UserError';
}

/**
 * Progress goes to stderr, so that stdout holds only a command's result.
 * @param {string} line
 */
export function report(line) {
  process.stderr.write(`${line}\n`);
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * The code of a system error, such as `ENOENT`.
 * @param {unknown} error
 */
export function codeOf(error) {
  return typeof error === 'object' && error !== null && 'code' in error ? error.code : undefined;
}
