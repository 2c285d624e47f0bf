import { fetchGuarded, OutboundError } from '@muster/server/outbound';
import { currentCompanyId, derivedToken, Refusal, refusalAt, settings, unseal } from '@muster/server/runtime';
import * as oidc from 'openid-client';
import { verifiedAddressIn, type Identity } from './identity';
import type { Provider } from './sign-in-rules';

/** A sign-in makes several requests, and the gateway waits 28 seconds for all of them. */
const REQUEST_MS = 5000;
const DISCOVERY_PATH = /\/\.well-known\/openid-configuration\/?$/;

/**
 * Each company has its own. With a shared one, a company's provider could send a visitor on to another's, and be
 * handed the code that came back: the mix-up attack of RFC 9700.
 */
export const redirectUri = (): string => `${settings().PUBLIC_URL}/sso/callback/${currentCompanyId()}`;

/** Only here may a provider do without TLS, and only if `OUTBOUND_ALLOW` lets Muster reach it. */
const isLocal = ({ hostname }: URL): boolean => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);

const guardedFetch: oidc.CustomFetch = async (url, { method, headers, body }) => {
  const answer = await fetchGuarded(url, {
    method,
    headers,
    body: body instanceof URLSearchParams ? body.toString() : undefined,
    timeoutMs: REQUEST_MS,
  });
  return new Response(answer.body.length > 0 ? new Uint8Array(answer.body) : null, {
    status: answer.status,
    headers: { 'content-type': answer.headers['content-type'] ?? '' },
  });
};

const refusesSecret = (error: unknown): boolean =>
  error instanceof oidc.ResponseBodyError && (error.status === 401 || error.error === 'invalid_client');

function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return 'no reason was given';
  if (error instanceof oidc.ResponseBodyError) return `it answered “${error.error.slice(0, 100)}”`;
  if (error.cause instanceof Response)
    return `it answered ${error.cause.status}, and not as OpenID Connect asks`;
  // The library's own message is general, and the cause's is exact.
  return error instanceof OutboundError || !(error.cause instanceof Error)
    ? error.message
    : reasonOf(error.cause);
}

function refuse(error: unknown): never {
  if (error instanceof oidc.AuthorizationResponseError)
    throw new Refusal('SSO_DENIED', {
      message: `The identity provider did not sign you in: ${error.error.slice(0, 100)}`,
    });
  throw new Refusal('SSO_PROVIDER_FAILED', {
    message: `The identity provider could not be used: ${reasonOf(error)}`,
  });
}

function discover(
  issuer: URL,
  clientId: string,
  authentication: oidc.ClientAuth,
): Promise<oidc.Configuration> {
  const local = isLocal(issuer) ? [oidc.allowInsecureRequests] : [];
  return oidc.discovery(issuer, clientId, undefined, authentication, {
    [oidc.customFetch]: guardedFetch,
    execute: [oidc.enableNonRepudiationChecks, ...local],
  });
}

/** The issuer as the provider itself writes it, from its address or that of its discovery document. */
export async function checkedIssuer(entered: string): Promise<string> {
  const address = (entered.includes('://') ? entered : `https://${entered}`).replace(DISCOVERY_PATH, '');
  const url = URL.canParse(address) ? new URL(address) : undefined;
  const isSecure = url?.protocol === 'https:' || (url?.protocol === 'http:' && isLocal(url));
  // The library does not compare the issuer of a document whose own address it is given.
  if (!url || !isSecure || url.username || url.password || url.search || url.href.includes('/.well-known/'))
    throw refusalAt('issuer', 'Expected the issuer’s address, which starts with https://');

  const ask = (issuer: URL): Promise<oidc.Configuration> => discover(issuer, 'check', oidc.None());
  const found = await ask(url)
    .catch((error: unknown) => {
      // An issuer is compared to the letter, and people add or drop its last slash.
      if (!(error instanceof oidc.ClientError && error.code === 'OAUTH_JSON_ATTRIBUTE_COMPARISON_FAILED'))
        throw error;
      return ask(new URL(url.href.endsWith('/') ? url.href.slice(0, -1) : `${url.href}/`));
    })
    .catch(refuse);
  const server = found.serverMetadata();
  const missing = (['authorization_endpoint', 'token_endpoint', 'jwks_uri'] as const).find(
    (name) => !server[name],
  );
  return missing ? refuse(new Error(`its discovery document has no ${missing}`)) : server.issuer;
}

const connect = (
  { issuer, clientId, sealedSecret, connectionId }: Provider,
  by = oidc.ClientSecretBasic,
): Promise<oidc.Configuration> => discover(new URL(issuer), clientId, by(unseal(sealedSecret, connectionId)));

/** All follow from the secret that only the browser keeps, so an answer is of no use to any other. */
const checksOf = (
  verifier: string,
): Record<'expectedState' | 'expectedNonce' | 'pkceCodeVerifier', string> => ({
  expectedState: derivedToken(`sso state ${verifier}`),
  expectedNonce: derivedToken(`sso nonce ${verifier}`),
  pkceCodeVerifier: derivedToken(`sso pkce ${verifier}`),
});

/** The query of an answer, if that came to this company's redirect URI and is for this browser. */
export function queryIn(address: string, verifier: string): URLSearchParams {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (
    url?.pathname !== new URL(redirectUri()).pathname ||
    url.searchParams.get('state') !== checksOf(verifier).expectedState
  )
    throw new Refusal('SSO_ATTEMPT_INVALID');
  return url.searchParams;
}

export async function authorizationUrl(
  provider: Provider,
  verifier: string,
  email?: string,
): Promise<string> {
  const { expectedState, expectedNonce, pkceCodeVerifier } = checksOf(verifier);
  const parameters = {
    redirect_uri: redirectUri(),
    scope: 'openid email',
    state: expectedState,
    nonce: expectedNonce,
    code_challenge: await oidc.calculatePKCECodeChallenge(pkceCodeVerifier),
    code_challenge_method: 'S256',
    ...(email && { login_hint: email }),
  };
  return connect(provider)
    .then((configuration) => oidc.buildAuthorizationUrl(configuration, parameters).href)
    .catch(refuse);
}

async function exchange(configuration: oidc.Configuration, answer: URL, verifier: string): Promise<Identity> {
  const tokens = await oidc.authorizationCodeGrant(configuration, answer, checksOf(verifier));
  const claims = tokens.claims();
  if (!claims) throw new Error('it sent no ID token');
  const email = verifiedAddressIn(claims);
  if (email || !configuration.serverMetadata().userinfo_endpoint) return { subject: claims.sub, email };
  const details = await oidc.fetchUserInfo(configuration, tokens.access_token, claims.sub);
  return { subject: claims.sub, email: verifiedAddressIn(details) };
}

export async function identityIn(
  query: URLSearchParams,
  provider: Provider,
  verifier: string,
): Promise<Identity> {
  const answer = new URL(`${redirectUri()}?${query.toString()}`);
  const sendingSecret = async (by: typeof oidc.ClientSecretBasic): Promise<Identity> =>
    exchange(await connect(provider, by), answer, verifier);
  // A client is registered for one way to send its secret, and discovery does not tell which.
  return sendingSecret(oidc.ClientSecretBasic)
    .catch((error: unknown) => {
      if (!refusesSecret(error)) throw error;
      return sendingSecret(oidc.ClientSecretPost);
    })
    .catch(refuse);
}
