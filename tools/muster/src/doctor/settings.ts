import { X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { parseSettings, settingsSchema } from '@muster/server/runtime/settings';
import { codeOf, UserError } from '../../bin/lib/terminal.js';
import type { Environment } from '../servers/server';
import { readUserSettings } from '../stack/user-settings';
import { fault, troublesOr, warning, type Verdict } from './finding';

const REFERENCE = 'Correct it in the environment; docs/reference/settings.md describes each setting.';

/** What was refused is left out of `given`, so that the other settings can still be tried. */
export interface Reading {
  given: Environment;
  refused: string[];
  faults: Verdict[];
}

export function readSettings(environment: NodeJS.ProcessEnv): Reading {
  let faults: string[] = [];
  try {
    readUserSettings(environment);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    faults = error.message.split('\n  ').slice(1);
  }
  const refused = faults.map((line) => line.slice(0, line.indexOf(':')));
  const sound = Object.fromEntries(Object.entries(environment).filter(([name]) => !refused.includes(name)));
  const values = Object.entries(parseSettings(settingsSchema.partial(), sound));
  return {
    given: Object.fromEntries(
      values.flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]])),
    ),
    refused,
    faults: faults.map((line) => fault(line, REFERENCE)),
  };
}

/** Node only warns of a file that it cannot use, and goes on without it. */
function authorityFault(file: string): Verdict | undefined {
  try {
    new X509Certificate(readFileSync(file, 'utf8'));
    return undefined;
  } catch (error) {
    const why = /^E[A-Z]+$/.test(String(codeOf(error)))
      ? `cannot be read (${String(codeOf(error))})`
      : 'holds no PEM certificate';
    return fault(`NODE_EXTRA_CA_CERTS: ${file} ${why}`, "Name a PEM file with your authority's certificate.");
  }
}

const isLocal = (url: string): boolean =>
  /^(localhost|127\..*|\[::1\]|.*\.localhost)$/.test(new URL(url).hostname);

export function judgeSettings({ given, faults }: Reading, environment: NodeJS.ProcessEnv): Verdict[] {
  const { PUBLIC_URL, TRUST_PROXY, MAIL_FROM = '', SMTP_URL, TEST_INBOX_URL, RATE_LIMIT_FACTOR } = given;
  const { NODE_EXTRA_CA_CERTS, NODE_TLS_REJECT_UNAUTHORIZED } = environment;
  const isPublic = PUBLIC_URL !== undefined && !isLocal(PUBLIC_URL);
  const sendsMail = SMTP_URL !== undefined && !TEST_INBOX_URL;
  return troublesOr(
    'All are valid',
    ...faults,
    NODE_EXTRA_CA_CERTS ? authorityFault(NODE_EXTRA_CA_CERTS) : undefined,
    NODE_TLS_REJECT_UNAUTHORIZED === '0' &&
      warning(
        'NODE_TLS_REJECT_UNAUTHORIZED=0 accepts any certificate',
        'Unset it, and use NODE_EXTRA_CA_CERTS.',
      ),
    isPublic &&
      PUBLIC_URL.startsWith('http:') &&
      warning(
        'PUBLIC_URL has no TLS, so passwords and resumes travel in the clear',
        'Put a proxy with TLS in front.',
      ),
    isPublic &&
      PUBLIC_URL.startsWith('https:') &&
      TRUST_PROXY === '0' &&
      warning(
        "All visitors share the proxy's rate limits",
        'Set TRUST_PROXY to the number of proxies in front.',
      ),
    isPublic && !sendsMail && warning('Mail reaches only the test inbox', 'Set SMTP_URL and MAIL_FROM.'),
    sendsMail &&
      !isPublic &&
      warning(
        'The links in mail open only on this machine',
        'Set PUBLIC_URL to the address that candidates reach.',
      ),
    sendsMail &&
      MAIL_FROM.endsWith('.localhost') &&
      warning(
        `Mail is sent from ${MAIL_FROM}, which most servers refuse`,
        'Set MAIL_FROM to an address of your domain.',
      ),
    isPublic &&
      Number(RATE_LIMIT_FACTOR) > 10 &&
      warning('RATE_LIMIT_FACTOR all but lifts the limits on guessing passwords', 'Unset it.'),
  );
}
