import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { newDistributing } from './boards';
import { eventually } from './eventually';
import { JobTargetAccount, MARKETPLACE_SITES } from './jobtarget-account';
import { ProtocolServer, type Reply } from './protocol-server';
import { stackSettings } from './stack';

export const OFFICE = {
  address: '1 Pier Road',
  city: 'Evanston',
  state: 'IL',
  country: 'United States',
  zip: '60201',
};

const escaped = (words: string) => words.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const page = (title: string, body: string): Reply => [
  200,
  `<!doctype html><html lang="en"><title>${title}</title><body style="background:#fff"><h1>${title}</h1>${body}</body></html>`,
  { 'content-type': 'text/html; charset=utf-8' },
];

/** Stands in for JobTarget's partner API and its marketplace, on the port at which the stack looks for them. */
export class JobTargetServer extends ProtocolServer {
  readonly url = stackSettings().JOBTARGET_API_URL ?? 'https://unset';
  private readonly accounts: JobTargetAccount[] = [];
  private readonly visits = new Map();

  static async start() {
    const started = new JobTargetServer();
    const address = new URL(started.url);
    assert.ok(
      address.hostname === '127.0.0.1' && stackSettings().JOBTARGET_FRAME_ORIGIN === started.url,
      'Start Muster with JOBTARGET_API_URL and JOBTARGET_FRAME_ORIGIN both http://127.0.0.1:PORT',
    );
    return started.listen(address);
  }

  newAccount() {
    const account = new JobTargetAccount((owner, user, job) => {
      const key = randomUUID();
      this.visits.set(key, { account: owner, user, job });
      return { marketplace: `${this.url}/marketplace/${key}`, jobManager: `${this.url}/manager/${key}` };
    });
    this.accounts.push(account);
    return account;
  }

  /** A company with an address and an account of its own, once it has set itself up. */
  async newCustomer(details = {}) {
    const company = await newDistributing({ locations: [OFFICE], ...details });
    const account = this.newAccount();
    const params = { companyId: company.company._id };
    const status = async (call = company.call) =>
      (await call('GET /job-target/companies/:companyId/status', { params })).data;
    const choose = async (premiumDistribution) =>
      (await company.call('PUT /companies/:companyId/settings', { params, body: { premiumDistribution } }))
        .data.premiumDistribution;
    await company.enterCredentials('jobtarget', account.credentials);
    await eventually(async () => assert.notEqual((await status()).status, 'pending'));
    return { ...company, account, status, choose };
  }

  protected answer({ method, url = '', headers }: IncomingMessage, raw: string): Reply | 'drop' | 'hang' {
    const { pathname, searchParams } = new URL(url, this.url);
    if (!pathname.startsWith('/api/')) return this.show(pathname, new URLSearchParams(raw).getAll('site'));
    if (raw && headers['content-type'] !== 'application/json') return [415, { message: 'Expected JSON' }];

    const body = raw ? JSON.parse(raw) : undefined;
    const call = `${method} ${pathname}`;
    const isSignIn = call === 'POST /api/token';
    const bearer = /^Bearer (.+)$/.exec(headers.authorization ?? '')?.[1];
    const account = this.accounts.find(({ credentials: { id, secret }, tokens }) =>
      isSignIn ? id === body?.client_id && secret === body.client_secret : tokens.has(bearer),
    );
    if (!account) return [401, { error: isSignIn ? 'invalid_client' : 'invalid_token' }];

    account.calls.push(call);
    const index = account.mishaps.findIndex(({ pattern }) => pattern.test(call));
    const mishap = index < 0 ? undefined : account.mishaps.splice(index, 1)[0].mishap;
    if (mishap && mishap !== 'lose') return mishap;
    const reply = isSignIn
      ? account.issueToken(body)
      : account.answer(call, searchParams, body, account.tokens.get(bearer));
    return mishap ? 'drop' : reply;
  }

  private show(path: string, bought: string[]): Reply {
    const [, name, key] = path.split('/');
    const { account, user, job } = this.visits.get(key) ?? {};
    if (!user) return [404, 'Not found'];
    const who = `<p>Signed in as ${escaped(user.email)}</p>`;
    if (name === 'manager' || !job) return page(name === 'manager' ? 'Job manager' : 'Marketplace', who);

    for (const site of bought) account.buy(job, site);
    if (bought.length > 0)
      return page(
        'Thank you',
        `<script>parent.postMessage({ type: 'jobtarget_marketplace_complete' }, '*')</script>`,
      );
    const choices = Object.entries(MARKETPLACE_SITES).map(
      ([site, price]) =>
        `<p><label><input type="checkbox" name="site" value="${site}"> ${site}, $${price}</label></p>`,
    );
    const form = `<form method="post">${choices.join('')}<button>Buy postings</button></form>`;
    return page('Marketplace', `${who}<h2>${escaped(job.title)}</h2>${form}`);
  }
}
