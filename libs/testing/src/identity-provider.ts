import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { clientWith } from './hiring';
import { stack } from './stack';

const LOGIN_PAGE =
  '<!doctype html><title>Provider</title><form method="post"><label>Account <input name="account"></label><button>Continue</button></form>';

/** The real `oidc-provider` on loopback. Only its login page is ours, since its own loads fonts from elsewhere. */
export async function startIdentityProvider({
  authMethod = 'client_secret_basic',
  claimsInIdToken = false,
} = {}) {
  const { default: Provider } = await import('oidc-provider');
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const settings = { issuer, clientId: 'muster', clientSecret: `s3cret: +/%${randomUUID()}` };
  /** Claims by subject. */
  const people = new Map<string, object>();
  const signingKey = generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({ format: 'jwk' });

  const provider = new Provider(issuer, {
    clients: [
      {
        client_id: settings.clientId,
        client_secret: settings.clientSecret,
        redirect_uris: [`${stack().url}/sso/callback`],
        token_endpoint_auth_method: authMethod,
        id_token_signed_response_alg: 'ES256',
      },
    ],
    clientAuthMethods: [authMethod],
    jwks: { keys: [signingKey] },
    cookies: { keys: [randomUUID()] },
    pkce: { required: () => true },
    claims: { email: ['email', 'email_verified'] },
    conformIdTokenClaims: !claimsInIdToken,
    features: { devInteractions: { enabled: false }, userinfo: { enabled: !claimsInIdToken } },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    findAccount: (_context, sub) => ({ accountId: sub, claims: () => ({ sub, ...people.get(sub) }) }),
  });

  // One client serves the companies of many tests, and each has a redirect URI of its own.
  provider.Client.prototype.redirectUriAllowed = (uri) => uri.startsWith(`${stack().url}/sso/callback/`);

  async function interact(request, response) {
    if (request.method === 'GET') return response.setHeader('content-type', 'text/html').end(LOGIN_PAGE);
    const accountId = new URLSearchParams(await text(request)).get('account') ?? '';
    if (!people.has(accountId))
      return provider.interactionFinished(request, response, { error: 'access_denied' });
    const grant = new provider.Grant({ accountId, clientId: settings.clientId });
    grant.addOIDCScope('openid email');
    return provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  }
  const handle = provider.callback();
  server.on('request', (request, response) =>
    (request.url?.startsWith('/interaction/') ? interact : handle)(request, response),
  );

  /** Does what a browser does at the provider, and gives the address to which it is sent back. */
  async function visit(address: string, account: string) {
    const cookies = new Map<string, string>();
    let url = new URL(address);
    while (url.origin === issuer) {
      const { headers } = await fetch(url, {
        redirect: 'manual',
        headers: { cookie: [...cookies.values()].join('; ') },
        ...(url.pathname.startsWith('/interaction/') && {
          method: 'POST',
          body: new URLSearchParams({ account }),
        }),
      });
      for (const cookie of headers.getSetCookie()) cookies.set(cookie.split('=')[0], cookie.split(';')[0]);
      const location = headers.get('location');
      if (!location) throw new Error(`The provider stopped at ${url.pathname}`);
      url = new URL(location, url);
    }
    return url.href;
  }

  return {
    settings,
    people,
    visit,
    /** Gives the new person's subject. */
    add(email: string, claims = {}) {
      const subject = randomUUID();
      people.set(subject, { email, email_verified: true, ...claims });
      return subject;
    },
    /** The body for `POST /auth/sso/finish`. */
    async answerFor(body: { email?: string; companyId?: string }, account: string) {
      const { url, verifier } = (await clientWith()('POST /auth/sso/start', { body })).data;
      return { verifier, answer: await visit(url, account) };
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
