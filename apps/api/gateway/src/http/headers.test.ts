import { expect, test } from '@jest/globals';
import { stack } from '@muster/testing';

test.each(['/login', '/apply/unknown', '/api/health', '/api/nowhere'])(
  '%s is sent with the security headers',
  async (path) => {
    const { headers } = await fetch(stack().url + path);
    const policy = headers.get('content-security-policy').split(';');

    expect(policy).toEqual(
      expect.arrayContaining(["default-src 'self'", "frame-ancestors 'self'", "object-src 'none'"]),
    );
    expect(policy.filter((directive) => /^script-src|unsafe/.test(directive))).toEqual([
      "style-src 'self' 'unsafe-inline'",
    ]);
    expect([headers.get('x-content-type-options'), headers.get('referrer-policy')]).toEqual([
      'nosniff',
      'no-referrer',
    ]);
  },
);

test('another site’s page may read the rate limit’s headers', async () => {
  const { headers } = await fetch(`${stack().url}/api/careers/unknown/jobs`);
  expect(headers.get('access-control-expose-headers').split(', ')).toEqual(
    expect.arrayContaining(['RateLimit-Remaining', 'X-RateLimit-Reset', 'Retry-After']),
  );
});
