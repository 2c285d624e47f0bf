import assert from 'node:assert/strict';
import { createHash, randomUUID } from 'node:crypto';
import { readFeed } from './boards';
import { deliver, indeedApplication, indeedApplyDataOf } from './deliveries';
import { INDEED_INPUTS } from './indeed-schema';
import type { Reply } from './protocol-server';
import { stackSettings } from './stack';

/** `lose-answer` does the work and hangs up. A function runs first, and the call goes on unless it gives a reply. */
export type IndeedMishap = Reply | 'drop' | 'lose-answer' | 'hang' | (() => Promise<unknown>);

export const graphqlError = (code: string, message: string, data: object | null = null): Reply => [
  200,
  { data, errors: [{ message, extensions: { code } }] },
];

const HOUR_MS = 3_600_000;
const SCOPES = ['email', 'offline_access', 'employer_access'];
const INVALID_GRANT: Reply = [400, { error: 'invalid_grant', error_description: 'Invalid grant' }];

/** One app registered with Indeed, and all that Indeed holds for it. A test changes its fields to set Indeed's behaviour. */
export class IndeedApp {
  credentials = { id: randomUUID(), secret: randomUUID() };
  applyCredentials = { id: randomUUID(), secret: randomUUID() };
  redirectUrl = `${stackSettings().PUBLIC_URL}/oauth/callback`;
  account = { email: 'hiring@example.com', employer: { id: randomUUID(), name: 'Harbor Health Group' } };
  otherEmployers = [{ id: 'other', name: 'Another employer' }];
  consents = true;
  rotates = true;
  accessTokens = new Map<string, { scopes: string[]; expiresAt: number }>();
  refreshTokens = new Map<string, { scopes: string[]; expiresAt: number }>();
  /** The `grant_type` of each request for a token. */
  grants: string[] = [];
  /** By Indeed's id. */
  postings = new Map<string, { key: string; isExpired: boolean; body; metadata; applyMethod? }>();
  /** The statuses taken for each application that was delivered. */
  dispositions = new Map<string, { status: string; at: string }[]>();
  calls = 0;
  /** What the next calls meet, in order. */
  mishaps: IndeedMishap[] = [];
  tokenMishaps: IndeedMishap[] = [];
  private codes = new Map<string, { scopes: string[]; challenge: string; expiresAt: number }>();

  get liveTitles() {
    return [...this.postings.values()].filter(({ isExpired }) => !isExpired).map(({ body }) => body.title);
  }

  statusesOf = (applicationId: string) => this.dispositions.get(applicationId)?.map(({ status }) => status);

  /** Reads a feed, and makes an application for one of its jobs. `send` delivers it where the feed says. */
  async applyThrough(feedUrl: string, jobId: string, changes = {}) {
    const job = (await readFeed(feedUrl)).jobs.find(({ referencenumber }) => referencenumber === jobId);
    assert.ok(job, 'The job is not in the feed');
    const apply = indeedApplyDataOf(job);
    assert.equal(apply.apiToken, this.applyCredentials.id);
    const application = await indeedApplication(apply.jobId, changes);
    this.dispositions.set(application.id, []);
    return { ...application, send: () => deliver(apply.postUrl, application, this.applyCredentials.secret) };
  }

  authorize(query: URLSearchParams): Reply {
    const {
      redirect_uri,
      response_type,
      state,
      scope = '',
      code_challenge,
      ...rest
    } = Object.fromEntries(query);
    const scopes = scope.split(' ');
    const isValid =
      redirect_uri === this.redirectUrl &&
      response_type === 'code' &&
      scopes.every((each) => SCOPES.includes(each)) &&
      rest.code_challenge_method === 'S256' &&
      state;
    if (!isValid) return [400, 'Invalid request'];
    const code = randomUUID();
    this.codes.set(code, { scopes, challenge: code_challenge, expiresAt: Date.now() + HOUR_MS / 6 });
    const answer = this.consents
      ? { code, ...(rest.prompt === 'select_employer' && { employer: this.account.employer.id }) }
      : { error: 'access_denied', error_description: 'The user denied the request' };
    return [302, '', { location: `${redirect_uri}?${new URLSearchParams({ ...answer, state })}` }];
  }

  issueTokens(form: URLSearchParams): Reply {
    const {
      grant_type,
      scope = '',
      code,
      code_verifier = '',
      redirect_uri,
      refresh_token,
      employer,
    } = Object.fromEntries(form);
    this.grants.push(grant_type);
    if (employer && employer !== this.account.employer.id) return [400, { error: 'invalid_request' }];
    if (grant_type === 'client_credentials') return [200, this.accessTokenFor(scope.split(' '))];
    if (grant_type === 'refresh_token') {
      const known = this.refreshTokens.get(refresh_token);
      if (!known || known.expiresAt < Date.now()) return INVALID_GRANT;
      if (this.rotates) this.refreshTokens.delete(refresh_token);
      return [
        200,
        { ...this.accessTokenFor(known.scopes), ...(this.rotates && this.refreshTokenFor(known.scopes)) },
      ];
    }
    if (grant_type !== 'authorization_code') return [400, { error: 'unsupported_grant_type' }];
    const known = this.codes.get(code);
    this.codes.delete(code);
    const challenge = createHash('sha256').update(code_verifier).digest('base64url');
    if (known?.challenge !== challenge || known.expiresAt < Date.now() || redirect_uri !== this.redirectUrl)
      return INVALID_GRANT;
    const claims = {
      email: this.account.email,
      employers: [...this.otherEmployers, this.account.employer],
    };
    const id_token = `e30.${Buffer.from(JSON.stringify(claims)).toString('base64url')}.signature`;
    const offline = known.scopes.includes('offline_access') && this.refreshTokenFor(known.scopes);
    return [200, { ...this.accessTokenFor(known.scopes), ...offline, id_token }];
  }

  mutate(scopes: string[], { query, variables }): Reply {
    const [, group, field] =
      /^mutation \w+\(\$input: \w+!?\) \{\s*(\w+) \{\s*(\w+)\(input: \$input\) \{/.exec(query) ?? [];
    const schema = INDEED_INPUTS[`${group}.${field}`];
    if (!schema || query.split('{').length !== query.split('}').length)
      return [400, graphqlError('GRAPHQL_VALIDATION_FAILED', 'Unknown operation')[1]];
    if (!scopes.includes(group === 'jobsIngest' ? 'employer.hosted_job' : 'employer_access'))
      return graphqlError('FORBIDDEN', 'The token lacks a scope');
    const { data: input, error } = schema.safeParse(variables?.input);
    if (error) return graphqlError('BAD_USER_INPUT', error.message);
    if (input.jobs?.some(({ sourcedPostingId }) => !this.postings.has(sourcedPostingId)))
      return graphqlError('BAD_USER_INPUT', 'Unknown sourcedPostingId');
    const result = input.dispositions
      ? this.takeDispositions(input.dispositions)
      : { results: input.jobs?.map(this.expire) ?? input.jobPostings.map(this.upsert) };
    return [200, { data: { [group]: { [field]: result } } }];
  }

  private upsert = (posting) => {
    const key = `${posting.metadata.jobPostingId} ${posting.metadata.jobSource.sourceName}`;
    const sourcedPostingId = [...this.postings].find(([, held]) => held.key === key)?.[0] ?? randomUUID();
    this.postings.set(sourcedPostingId, { ...posting, key, isExpired: false });
    return { jobPosting: { sourcedPostingId } };
  };

  private expire = ({ sourcedPostingId }) => {
    this.postings.get(sourcedPostingId).isExpired = true;
    return { trackingKey: randomUUID() };
  };

  private takeDispositions(dispositions) {
    const failedDispositions = dispositions.flatMap(
      ({ identifiedBy, dispositionStatus, statusChangeDateTime: at }) => {
        const taken = this.dispositions.get(identifiedBy.indeedApplyID);
        if (!taken) return { identifiedBy, rationale: 'Unknown Indeed Apply ID' };
        if (taken.some((earlier) => earlier.at > at)) return { identifiedBy, rationale: 'Out of order' };
        taken.push({ status: dispositionStatus, at });
        return [];
      },
    );
    return { numberGoodDispositions: dispositions.length - failedDispositions.length, failedDispositions };
  }

  private accessTokenFor(scopes: string[]) {
    const access_token = randomUUID();
    this.accessTokens.set(access_token, { scopes, expiresAt: Date.now() + HOUR_MS });
    return { access_token, token_type: 'Bearer', expires_in: 3600, scope: scopes.join(' ') };
  }

  private refreshTokenFor(scopes: string[]) {
    const refresh_token = randomUUID();
    this.refreshTokens.set(refresh_token, { scopes, expiresAt: Date.now() + 60 * 24 * HOUR_MS });
    return { refresh_token };
  }
}
