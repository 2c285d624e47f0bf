import { isIP } from 'node:net';
import { connect, type ConnectionOptions } from 'node:tls';
import { DAY_MS } from '@muster/time';

const TIMEOUT_MS = 5000;
const EXPIRING_MS = 14 * DAY_MS;

export interface Certificate {
  status: 'valid' | 'expiring' | 'invalid' | 'unreachable' | 'not-https';
  expiresAt?: string;
  problem?: string;
}

/** Only for Muster's own address. It shakes hands with an untrusted server too, to say what is wrong, and sends nothing. */
export function certificateAt(url: URL, { ca }: Pick<ConnectionOptions, 'ca'> = {}): Promise<Certificate> {
  if (url.protocol !== 'https:') return Promise.resolve({ status: 'not-https' });
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const options = { host, port: Number(url.port || 443), servername: isIP(host) ? undefined : host, ca };
  return new Promise((resolve) => {
    const socket = connect({ ...options, rejectUnauthorized: false, timeout: TIMEOUT_MS }, () => {
      const end = new Date(socket.getPeerCertificate().valid_to);
      const expiresAt = end.toJSON() ?? undefined;
      if (!socket.authorized)
        settle({ status: 'invalid', expiresAt, problem: String(socket.authorizationError) });
      else settle({ status: end.getTime() - Date.now() < EXPIRING_MS ? 'expiring' : 'valid', expiresAt });
    });
    const settle = (certificate: Certificate): void => {
      socket.destroy();
      resolve(certificate);
    };
    socket.on('timeout', () => settle({ status: 'unreachable', problem: 'ETIMEDOUT' }));
    socket.on('error', ({ code }: NodeJS.ErrnoException) => settle({ status: 'unreachable', problem: code }));
  });
}
