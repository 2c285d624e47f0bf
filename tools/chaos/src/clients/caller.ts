import { setTimeout as sleep } from 'node:timers/promises';
import type { Route } from '@muster/contracts';
import {
  ApiError,
  createClient,
  type Answer,
  type CallArguments,
  type Client,
} from '@muster/contracts/client';
import type { Call, Outcome } from '../ledger';

const RETRY_MS = 500;

export interface Result<R extends Route> {
  outcome: Outcome;
  answer?: Answer<R>;
}

/** Calls the API as one person, and writes down every call with its wait and its status. */
export class Caller {
  token: string | undefined;
  /** Unrecorded, for setting up and for the checker. */
  readonly call: Client;

  constructor(
    url: string,
    private readonly calls: Call[],
    private readonly abandoned: AbortSignal,
  ) {
    this.call = createClient({ baseUrl: `${url}/api`, token: () => this.token });
  }

  once<R extends Route>(route: R, ...input: CallArguments<R>): Promise<Result<R>> {
    return this.attempt(route, input, false);
  }

  /** Tries again, as the error says to, until the answer is yes or no. */
  async insist<R extends Route>(route: R, ...input: CallArguments<R>): Promise<Result<R>> {
    for (let isRetry = false; ; isRetry = true) {
      const result = await this.attempt(route, input, isRetry);
      if (result.outcome !== 'unsure' || this.abandoned.aborted) return result;
      await sleep(RETRY_MS);
    }
  }

  private async attempt<R extends Route>(
    route: R,
    input: CallArguments<R>,
    isRetry: boolean,
  ): Promise<Result<R>> {
    const from = Date.now();
    const record = (status: number, code?: string): void =>
      void this.calls.push({ route, from, until: Date.now(), status, code, isRetry });
    try {
      const answer = await this.call(route, ...input);
      record(200);
      return { outcome: 'acknowledged', answer };
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      // An answer that was cut off is no answer.
      const status = error.status < 400 ? 0 : error.status;
      record(status, error.code);
      return { outcome: status >= 400 && status < 500 ? 'refused' : 'unsure' };
    }
  }
}
