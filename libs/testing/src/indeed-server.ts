import assert from 'node:assert/strict';
import type { IncomingMessage } from 'node:http';
import { newDistributing } from './boards';
import { IndeedApp, type IndeedMishap } from './indeed-app';
import { ProtocolServer, type Outcome, type Reply } from './protocol-server';
import { stackSettings } from './stack';

async function despite(mishap: IndeedMishap | undefined, work: () => Reply): Promise<Outcome> {
  if (typeof mishap === 'function') {
    const chosen = await mishap();
    if (Array.isArray(chosen)) return chosen as Reply;
  } else if (mishap && mishap !== 'lose-answer') return mishap;
  const reply = work();
  return mishap === 'lose-answer' ? 'drop' : reply;
}

/** Stands in for Indeed's consent page, token endpoint and GraphQL API, on the port at which the stack looks for them. */
export class IndeedServer extends ProtocolServer {
  private readonly apps: IndeedApp[] = [];

  static async start() {
    const { INDEED_AUTH_URL = 'https://unset', INDEED_API_URL } = stackSettings();
    const address = new URL(INDEED_AUTH_URL);
    assert.ok(
      address.hostname === '127.0.0.1' && INDEED_API_URL === INDEED_AUTH_URL,
      'Start Muster with INDEED_AUTH_URL and INDEED_API_URL both http://127.0.0.1:PORT',
    );
    return new IndeedServer().listen(address);
  }

  newApp() {
    const app = new IndeedApp();
    this.apps.push(app);
    return app;
  }

  /** A company with an app of its own here, whose account is connected unless it is told otherwise. */
  async newCustomer({ isConnected = true } = {}) {
    const company = await newDistributing();
    const app = this.newApp();
    await company.enterCredentials('indeed', app.credentials);
    await company.enterCredentials('indeed-apply', app.applyCredentials);
    /** What Indeed sends the browser back with. */
    const consent = async () => {
      const { url } = await company.call('GET /indeed/auth-url');
      const { headers } = await fetch(url, { redirect: 'manual' });
      return Object.fromEntries(new URL(headers.get('location')).searchParams);
    };
    const connect = async () => company.call('POST /indeed/callback', { body: await consent() });
    /** An applicant whom Indeed has delivered, once scored. `applyId` is Indeed's id. */
    const receive = async (job, changes = {}) => {
      const application = await app.applyThrough((await company.board('indeed')).feedUrl, job._id, changes);
      await application.send();
      return { ...(await company.screened(application.applicant.email, job._id)), applyId: application.id };
    };
    if (isConnected) await connect();
    return { ...company, app, consent, connect, receive };
  }

  protected async answer({ method, url = '', headers }: IncomingMessage, body: string): Promise<Outcome> {
    const { pathname, searchParams } = new URL(url, 'http://indeed');
    const route = `${method} ${pathname}`;
    const appWith = (id: string | null) => this.apps.find(({ credentials }) => credentials.id === id);

    if (route === 'GET /oauth/v2/authorize')
      return appWith(searchParams.get('client_id'))?.authorize(searchParams) ?? [400, 'Unknown client'];
    if (route === 'POST /oauth/v2/tokens') {
      if (!headers['content-type']?.startsWith('application/x-www-form-urlencoded')) return [415];
      const form = new URLSearchParams(body);
      const app = appWith(form.get('client_id'));
      if (app?.credentials.secret !== form.get('client_secret')) return [401, { error: 'invalid_client' }];
      return despite(app.tokenMishaps.shift(), () => app.issueTokens(form));
    }
    if (route !== 'POST /graphql') return [404];
    if (headers['content-type'] !== 'application/json') return [415];
    const token = headers.authorization?.replace(/^Bearer /, '') ?? '';
    const app = this.apps.find(({ accessTokens }) => accessTokens.get(token)?.expiresAt > Date.now());
    if (!app)
      return [401, { errors: [{ message: 'Invalid token', extensions: { code: 'UNAUTHENTICATED' } }] }];
    const { scopes } = app.accessTokens.get(token);
    app.calls += 1;
    return despite(app.mishaps.shift(), () => app.mutate(scopes, JSON.parse(body)));
  }
}
