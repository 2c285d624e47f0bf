// For tests: a private certificate authority, and a server's certificate from it.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { LOOPBACK } from '../../bin/lib/ports.js';
import { temporaryFolder } from './launch';

export interface Certificates {
  /** Holds `public.crt` and `private.key`, the names that MinIO looks for. */
  folder: string;
  authority: string;
  certificate: string;
  key: string;
  /** The certificate and the key in one file. */
  both: string;
}

/** For 127.0.0.1 alone, so that `localhost` is a wrong name. */
export function newCertificates(): Certificates {
  const folder = temporaryFolder();
  const file = (name: string): string => path.join(folder, name);
  const [authority, certificate, key, both] = [
    file('ca.pem'),
    file('public.crt'),
    file('private.key'),
    file('both.pem'),
  ];
  const issue = (...args: string[]): Buffer =>
    execFileSync('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-days', '2', ...args], {
      stdio: 'pipe',
    });
  issue('-subj', `/CN=${path.basename(folder)}`, '-keyout', file('ca.key'), '-out', authority);
  issue(
    ...[
      '-subj',
      '/CN=server',
      '-keyout',
      key,
      '-out',
      certificate,
      '-CA',
      authority,
      '-CAkey',
      file('ca.key'),
    ],
    ...['-addext', `subjectAltName=IP:${LOOPBACK}`, '-addext', 'basicConstraints=CA:FALSE'],
  );
  writeFileSync(both, readFileSync(certificate, 'utf8') + readFileSync(key, 'utf8'));
  return { folder, authority, certificate, key, both };
}
