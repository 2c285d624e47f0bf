import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:tls';
import { certificateAt } from './certificate';

test.each([
  [90, true, 'valid'],
  [3, true, 'expiring'],
  [90, false, 'invalid'],
])('a certificate for %i days, trusted: %s, is %s', async (days, isTrusted, status) => {
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout - -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -days ${days}`;
  const pem = execFileSync('openssl', request.split(' '), { stdio: 'pipe' });
  const server = createServer({ key: pem, cert: pem }, (socket) =>
    socket.on('error', () => undefined),
  ).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = new URL(`https://127.0.0.1:${server.address().port}`);
  const certificate = await certificateAt(url, { ca: isTrusted ? pem : undefined });
  await once(server.close(), 'close');

  expect(certificate.status).toBe(status);
  expect((Date.parse(certificate.expiresAt) - Date.now()) / 86_400_000).toBeCloseTo(days);
  expect((await certificateAt(url)).status).toBe('unreachable');
});
