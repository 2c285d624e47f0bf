import { digestOf, settings } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { callProvider, type ProviderAnswer } from '../providers/call-provider';
import type { Pair } from '../providers/credentials';
import { ProviderError } from '../providers/provider-error';
import {
  complaint,
  disguisedFailure,
  NAME,
  token,
  TOKEN_LIFE_MS,
  type Call,
  type Identity,
} from './protocol';

const TOKENS_KEPT = 2000;

/** With the partner's own token unless it names a user. */
export interface Caller {
  credentials: Pair;
  user?: Identity;
}

/** A clear no from JobTarget. */
export class Rejection extends ProviderError {
  constructor(
    readonly status: number,
    reason: string,
  ) {
    super('refused', `${NAME} says “${reason}”`);
  }
}

/** For a call that has a way on after some refusals: `.catch(ifRejected(GONE, () => …))`. */
export const ifRejected =
  <Result>(statuses: number[], instead: () => Result) =>
  (error: unknown): Result => {
    if (error instanceof Rejection && statuses.includes(error.status)) return instead();
    throw error;
  };

const exchange = ({ method, path, body }: Call<unknown>, bearer?: string): Promise<ProviderAnswer> =>
  callProvider(NAME, settings().JOBTARGET_API_URL + path, {
    method,
    headers: {
      accept: 'application/json',
      ...(body && { 'content-type': 'application/json' }),
      ...(bearer && { authorization: `Bearer ${bearer}` }),
    },
    body: body && JSON.stringify(body),
  });

function read<Result>({ answer, expects }: Call<Result>, { status, body }: ProviderAnswer): Result {
  if (status >= 300 || disguisedFailure.safeParse(body).success)
    throw new Rejection(status, complaint.safeParse(body).data ?? `status ${status}, without a reason`);
  const result = answer.safeParse(body);
  // The call may have had its effect, just as when the answer is lost.
  if (!result.success) throw new ProviderError('unreachable', `${NAME} answered without ${expects}`);
  return result.data;
}

@Injectable()
export class JobTargetClient {
  /** Calls that overlap wait for the same token. */
  private readonly tokens = new Map<string, { value: Promise<string>; endsAt: number }>();

  async send<Result>(caller: Caller, call: Call<Result>): Promise<Result> {
    const first = this.tokenFor(caller);
    let answer = await exchange(call, await first);
    if (answer.status === 401) answer = await exchange(call, await this.tokenFor(caller, first));
    if (answer.status === 401)
      throw new ProviderError('credentials', `${NAME} refused a token that it had just issued`);
    return read(call, answer);
  }

  private tokenFor(caller: Caller, refused?: Promise<string>): Promise<string> {
    const key = digestOf(JSON.stringify([caller.credentials, caller.user]));
    const known = this.tokens.get(key);
    if (known && known.value !== refused && known.endsAt > Date.now()) return known.value;

    const value = this.requestToken(caller);
    this.tokens.delete(key);
    this.tokens.set(key, { value, endsAt: Date.now() + TOKEN_LIFE_MS });
    const [oldest] = this.tokens.keys();
    if (oldest && this.tokens.size > TOKENS_KEPT) this.tokens.delete(oldest);
    value.catch(() => this.tokens.get(key)?.value === value && this.tokens.delete(key));
    return value;
  }

  private async requestToken({ credentials, user }: Caller): Promise<string> {
    const call = token(credentials, user);
    const answer = await exchange(call);
    if (![400, 401, 403].includes(answer.status)) {
      // Not a `Rejection`, or a missing token path would read as a missing job.
      if (answer.status >= 300)
        throw new ProviderError('unreachable', `${NAME} answered ${answer.status} for a token`);
      return read(call, answer);
    }
    const reason = complaint.safeParse(answer.body).data;
    const what = user ? `to sign in ${user.email}` : 'the client id or secret';
    throw new ProviderError('credentials', `${NAME} refused ${what}${reason ? `: ${reason}` : ''}`);
  }
}
