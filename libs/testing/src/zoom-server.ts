import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { ProtocolServer, type Reply } from './protocol-server';
import { stackSettings } from './stack';

const CHANGES_PER_HOST_AND_DAY = 100;

/** One customer of Zoom. A test changes its fields to make Zoom behave in some way. */
class ZoomAccount {
  credentials = { accountId: randomUUID(), clientId: randomUUID(), clientSecret: randomUUID() };
  tokens = new Set<string>();
  hasScopes = true;
  /** By address. A user who is not here does not exist. */
  users = new Map<string, { mayHost: boolean; changesToday: number }>();
  meetings = new Map<string, Record<string, string | number>>();
  /** What the next calls to the API meet, in order. A function runs first, and the call goes on. */
  mishaps: (Reply | 'drop' | (() => Promise<unknown>))[] = [];

  addUser(email: string, details = {}) {
    const user = { mayHost: true, changesToday: 0, ...details };
    this.users.set(email, user);
    return user;
  }
}

/** Stands in for Zoom's token and meeting calls, on the port at which the stack looks for them. */
export class ZoomServer extends ProtocolServer {
  private readonly accounts: ZoomAccount[] = [];
  private lastId = 85_000_000_000;

  static async start() {
    const { ZOOM_URL = 'https://unset', ZOOM_API_URL } = stackSettings();
    const address = new URL(ZOOM_URL);
    assert.ok(
      address.hostname === '127.0.0.1' && ZOOM_API_URL === `${ZOOM_URL}/v2`,
      'Start Muster with ZOOM_URL=http://127.0.0.1:PORT and ZOOM_API_URL=http://127.0.0.1:PORT/v2',
    );
    return new ZoomServer().listen(address);
  }

  newAccount() {
    const account = new ZoomAccount();
    this.accounts.push(account);
    return account;
  }

  protected async answer(
    { method, url = '', headers }: IncomingMessage,
    body: string,
  ): Promise<Reply | 'drop'> {
    if (`${method} ${url}` === 'POST /oauth/token')
      return this.issueToken(headers.authorization, new URLSearchParams(body));

    const account = this.accounts.find(({ tokens }) => tokens.has(headers.authorization?.slice(7) ?? ''));
    if (!account) return [401, { code: 124, message: 'Invalid access token.' }];
    if (!account.hasScopes) return [400, { code: 4711, message: 'The token lacks a scope.' }];
    const mishap = account.mishaps.shift();
    if (typeof mishap === 'function') await mishap();
    else if (mishap) return mishap;

    const [, host] = /^POST \/v2\/users\/([^/]+)\/meetings$/.exec(`${method} ${url}`) ?? [];
    if (host) return this.create(account, decodeURIComponent(host), JSON.parse(body));
    const [, id = ''] = /^\/v2\/meetings\/(\d+)$/.exec(url) ?? [];
    const meeting = account.meetings.get(id);
    if (!meeting) return [404, { code: 3001, message: 'Meeting does not exist.' }];
    if (method === 'DELETE') account.meetings.delete(id);
    else {
      const refusal = refusalOf(account, String(meeting.host), { ...meeting, ...JSON.parse(body) });
      if (refusal) return refusal;
      Object.assign(meeting, JSON.parse(body));
    }
    return [204];
  }

  private issueToken(authorization: string | undefined, form: URLSearchParams): Reply {
    if (form.get('grant_type') !== 'account_credentials') return [400, { error: 'unsupported_grant_type' }];
    const account = this.accounts.find(
      ({ credentials: { accountId, clientId, clientSecret } }) =>
        accountId === form.get('account_id') &&
        authorization === `Basic ${btoa(`${clientId}:${clientSecret}`)}`,
    );
    if (!account) return [400, { error: 'invalid_client' }];
    const token = randomUUID();
    account.tokens.add(token);
    return [200, { access_token: token, token_type: 'bearer', expires_in: 3600 }];
  }

  private create(account: ZoomAccount, host: string, details): Reply {
    const refusal = refusalOf(account, host, details);
    if (refusal) return refusal;
    const id = ++this.lastId;
    const links = { join_url: `https://zoom.example/j/${id}`, start_url: `https://zoom.example/s/${id}` };
    account.meetings.set(String(id), { ...details, ...links, host });
    return [201, { id, ...details, ...links }];
  }
}

function refusalOf(
  account: ZoomAccount,
  host: string,
  { topic, type, start_time, duration },
): Reply | undefined {
  const user = account.users.get(host);
  if (!user) return [404, { code: 1001, message: 'User does not exist.' }];
  if (!user.mayHost) return [400, { code: 3161, message: 'This user may not host.' }];
  if (
    [...topic].length > 200 ||
    type !== 2 ||
    !/^[\d-]{10}T[\d:]{8}Z$/.test(start_time) ||
    !Number.isInteger(duration)
  )
    return [400, { code: 300, message: 'Validation failed.' }];
  if (++user.changesToday <= CHANGES_PER_HOST_AND_DAY) return undefined;
  const midnight = new Date(new Date().setUTCHours(24, 0, 0, 0)).toISOString();
  return [
    429,
    { code: 429, message: 'Daily limit.' },
    { 'x-ratelimit-type': 'Daily-limit', 'retry-after': midnight },
  ];
}
