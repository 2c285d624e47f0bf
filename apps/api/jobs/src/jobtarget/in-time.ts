import { log } from '@muster/server/runtime';
import { ProviderError } from '../providers/provider-error';
import { NAME } from './protocol';

/** Within the gateway's patience with a slow endpoint. */
const PATIENCE_MS = 25_000;

/** Several slow calls in a row could outlast the request. The work goes on, but the member gets a clear answer. */
export function inTime<Result>(work: Promise<Result>, startedAt = Date.now()): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => {
        reject(new ProviderError('unreachable', `${NAME} is too slow to answer`));
        work.catch((error: unknown) => log.warn({ err: error }, 'A late call to JobTarget failed'));
      },
      Math.max(startedAt + PATIENCE_MS - Date.now(), 0),
    );
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
