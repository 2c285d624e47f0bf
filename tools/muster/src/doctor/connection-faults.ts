// Six client libraries word the same few failures in their own ways. This names the cause, and what mends it.
import { stripVTControlCharacters } from 'node:util';
import { fault, type Verdict } from './finding';

const MAX_DETAIL_LENGTH = 200;

/** Its hosts and ports, which hold no secret. */
export const placeOf = (url: string): string => /^[\w+]+:\/\/(?:[^/?#]*@)?([^/?#]*)/.exec(url)?.[1] ?? '';

/** A server may quote what it was sent. */
function withoutCredentials(text: string, url: string): string {
  const [, credentials = '', query = ''] = /^[\w+]+:\/\/(?:([^/?#]*)@)?[^?]*(.*)$/.exec(url) ?? [];
  // Without a colon, it is a token.
  const secret = credentials.slice(credentials.indexOf(':') + 1);
  const inQuery = [...new URLSearchParams(query)].filter(([name]) =>
    /pass|secret|token|properties/i.test(name),
  );
  return [secret, decodeURIComponent(secret), ...inQuery.map(([, value]) => value)]
    .filter(Boolean)
    .flatMap((one) => [one, Buffer.from(one).toString('base64')])
    .reduce((clean, one) => clean.replaceAll(one, '***'), text);
}

/** With its causes, since drivers wrap the error that tells. */
function wordsOf(error: unknown, depth = 0): string[] {
  if (typeof error !== 'object' || error === null || depth > 4) return [];
  const { message, responseText, name, code, cause, errors } = error as Record<string, unknown>;
  const inner: unknown[] = [cause, ...(Array.isArray(errors) ? (errors as unknown[]) : [])];
  const own = [responseText, message, code, name].filter((word) => typeof word === 'string');
  return [...own, ...inner.flatMap((one) => wordsOf(one, depth + 1))].filter(Boolean);
}

type Cause = [pattern: RegExp, text: string, remedy: (setting: string) => string, mayPass?: true];

const CAUSES: Cause[] = [
  [
    /ALTNAME|altnames/,
    'has a certificate for another name',
    (setting) => `Use a host in ${setting} that the certificate names, or give the server one for this host.`,
  ],
  [
    /CERT_HAS_EXPIRED|CERT_NOT_YET_VALID|certificate (has expired|is not yet valid)/,
    'has a certificate that is out of date',
    () => "Renew the server's certificate, and check this machine's clock.",
  ],
  [
    /self.signed|UNABLE_TO_(VERIFY|GET_ISSUER)|unable to (verify|get)|CERT_SIGNATURE|certificate signature/i,
    'has a certificate from an authority that is not trusted',
    () => 'Set NODE_EXTRA_CA_CERTS to a PEM file with the certificate of the authority that signed it.',
  ],
  [/RequestTimeTooSkewed/, 'and this machine disagree on the time', () => 'Set both clocks right.'],
  [
    /AuthorizationHeaderMalformed|PermanentRedirect|IllegalLocationConstraint/,
    'has the bucket in another region',
    () => "Set S3_REGION, and the host in S3_URL, to the bucket's region.",
  ],
  [
    /AccessDenied|NOPERM|not authorized|permissions violation/i,
    'does not let this user do what Muster needs',
    () => 'Give the user the rights that docs/operations.md lists for this server.',
  ],
  [
    /authentication timeout/i,
    'gave up waiting for the sign-in',
    () => 'This machine may be too busy. Try again, or raise the timeout in its authorization block.',
    true,
  ],
  [
    /authenticat|authorization|EAUTH|WRONGPASS|NOAUTH|SignatureDoesNotMatch|InvalidAccessKeyId/i,
    'refuses the user or the password',
    (setting) => `Correct them in ${setting}, with characters such as @ : / ? # and % percent-encoded.`,
  ],
  [
    /wrong.version.number|EPROTO|ETLS|STARTTLS|packet length too long|'tls'|\btls\b.{0,200}(available|support)/i,
    'does not speak TLS on this port',
    (setting) => `Turn TLS on at the server, or correct the scheme or the port in ${setting}.`,
  ],
  [
    /ENOTFOUND|EAI_AGAIN/,
    'is not a name that can be looked up',
    (setting) => `Correct the host in ${setting}, or this machine's DNS.`,
    true,
  ],
  [
    /ECONNREFUSED|connection refused/i,
    'refuses connections',
    (setting) => `Start the server, or correct the host and port in ${setting}.`,
    true,
  ],
  [
    /timed? ?out|EHOSTUNREACH|ENETUNREACH|ECONNRESET|EPIPE|closed|hang up|disconnected/i,
    'does not answer',
    (setting) =>
      `Check that ${setting} has the right port, asks for TLS only if the server speaks it and whenever it insists, and that no firewall is between.`,
    true,
  ],
];

const UNKNOWN: Cause = [
  /$/,
  'answers with an error',
  (setting) => `Check ${setting}, and the server's log.`,
  true,
];

export function connectionFault(setting: string, url: string, error: unknown): Verdict {
  const words = wordsOf(error);
  const [, text, remedy, mayPass] =
    CAUSES.find(([pattern]) => words.some((word) => pattern.test(word))) ?? UNKNOWN;
  const detail = stripVTControlCharacters(withoutCredentials(words[0] ?? 'no reason given', url))
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .slice(0, MAX_DETAIL_LENGTH);
  return { ...fault(`${placeOf(url)} ${text} (${detail.trim()})`, remedy(setting)), mayPass };
}
