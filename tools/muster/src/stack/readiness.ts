import { z } from 'zod';
import { messageOf, report, UserError } from '../../bin/lib/terminal.js';
import { waitUntil } from '../system/waiting';

const PATIENCE_MS = 180_000;
const REPORT_EVERY_MS = 15_000;

/** Polls `isReady`, which may throw to say why not yet. Only a `UserError` ends the wait early. */
export async function waitUntilReady(
  title: string,
  isReady: () => Promise<boolean>,
  signal: AbortSignal,
): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  let reason = 'no answer yet';
  const progress = setInterval(() => report(`  waiting for ${title}: ${reason}`), REPORT_EVERY_MS);
  const check = async (): Promise<boolean> => {
    if (Date.now() > deadline)
      throw new UserError(`${title} is not ready after ${PATIENCE_MS / 1000} s: ${reason}`);
    return isReady().catch((error: unknown) => {
      if (error instanceof UserError) throw error;
      reason = messageOf(error);
      return false;
    });
  };
  await waitUntil(check, signal).finally(() => clearInterval(progress));
}

/** Throws with the gateway's own account of what is not ready. */
export async function isHealthy(url: string): Promise<boolean> {
  const response = await fetch(`${url}/api/health`, { signal: AbortSignal.timeout(5000) }).catch(() => {
    throw new Error('the gateway does not answer yet');
  });
  const body: unknown = await response.json();
  if (response.ok) return true;
  throw new Error(z.object({ message: z.string() }).parse(body).message);
}
