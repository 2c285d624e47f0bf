import { digestOf } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { callProvider } from '../providers/call-provider';
import { Credentials, type Pair } from '../providers/credentials';
import { ProviderError } from '../providers/provider-error';
import { APP_GRANT, FAILURE_BY_ERROR_CODE, graphqlUrl, type Mutation } from './protocol';
import { appOf, DeadGrant, requestTokens } from './tokens';

/** So that a token does not run out on its way. */
const TOKEN_MARGIN_MS = 60_000;

const graphqlAnswer = z
  .object({
    data: z.unknown().optional(),
    errors: z
      .array(
        z
          .object({
            message: z.string(),
            extensions: z.object({ code: z.string() }).optional().catch(undefined),
          })
          .catch({ message: 'an error without a message', extensions: undefined }),
      )
      .nullish(),
  })
  .catch({});

/** An answer can hold both. */
export type Outcome<Result> =
  { result: Result; error?: ProviderError } | { result?: undefined; error: ProviderError };

function errorIn(status: number, { errors }: z.output<typeof graphqlAnswer>): ProviderError | undefined {
  const said = errors?.map(({ message }) => message).join('; ');
  if (status === 401 || status === 403)
    return new ProviderError('credentials', `Indeed refused the app’s token: ${said || status}`);
  if (!errors?.length)
    return status < 300 ? undefined : new ProviderError('unreachable', `Indeed answered ${status}`);
  const [failure = 'refused'] = errors.flatMap(
    ({ extensions }) => FAILURE_BY_ERROR_CODE.get(extensions?.code ?? '') ?? [],
  );
  return new ProviderError(failure, `Indeed reported: ${said}`);
}

interface AppToken {
  value: Promise<string>;
  usableUntil: number;
}

/** Indeed's API, called with the app's own token rather than a member's consent. */
@Injectable()
export class IndeedGraphql {
  private readonly tokens = new Map<string, AppToken>();

  constructor(private readonly credentials: Credentials) {}

  /** What keeps Indeed from answering at all is thrown. */
  async run<Result>(mutation: Mutation<Result>, input: object): Promise<Outcome<Result>> {
    const app = await appOf(this.credentials);
    const token = this.tokenOf(app);
    const outcome = await this.post(await token.value, mutation, input);
    if (outcome.result || outcome.error?.failure !== 'credentials') return outcome;
    token.usableUntil = 0;
    return this.post(await this.tokenOf(app).value, mutation, input);
  }

  private async post<Result>(
    token: string,
    mutation: Mutation<Result>,
    input: object,
  ): Promise<Outcome<Result>> {
    const { status, body } = await callProvider('Indeed', graphqlUrl(), {
      method: 'POST',
      headers: {
        authorization: `Bearer ${token}`,
        'content-type': 'application/json',
        accept: 'application/json',
      },
      body: JSON.stringify({ query: mutation.query, variables: { input } }),
    });
    const answer = graphqlAnswer.parse(body);
    const error = errorIn(status, answer);
    const parsed = mutation.result.safeParse(answer.data);
    if (parsed.success) return { result: parsed.data, error };
    return { error: error ?? new ProviderError('unreachable', 'Indeed gave an empty or incomplete answer') };
  }

  /** Calls that need a new one at the same moment share the request for it. */
  private tokenOf(app: Pair): AppToken {
    for (const [key, { usableUntil }] of this.tokens) if (usableUntil <= Date.now()) this.tokens.delete(key);
    const key = digestOf(JSON.stringify(app));
    const known = this.tokens.get(key);
    if (known) return known;

    const token: AppToken = {
      usableUntil: Infinity,
      value: requestTokens(app, APP_GRANT).then(
        ({ access_token, expires_in }) => {
          token.usableUntil = Date.now() + expires_in * 1000 - TOKEN_MARGIN_MS;
          return access_token;
        },
        (error: unknown) => {
          token.usableUntil = 0;
          throw error instanceof DeadGrant ? new ProviderError('credentials', error.message) : error;
        },
      ),
    };
    this.tokens.set(key, token);
    return token;
  }
}
