import { createHmac, timingSafeEqual } from 'node:crypto';
import { derivedToken } from '@muster/server/runtime';

/** The key under which a body says that it is a test, and of which company. */
export const TEST_MARK = 'musterTest';

export const signatureOf = (body: Buffer | string, secret: string): string =>
  createHmac('sha1', secret).update(body).digest('base64');

export function isSignedWith(secret: string, body: Buffer, signature: string): boolean {
  const [given, expected] = [Buffer.from(signature.trim()), Buffer.from(signatureOf(body, secret))];
  return given.length === expected.length && timingSafeEqual(given, expected);
}

/** It lets a company test before Indeed has given it a secret, and signs nothing but that company's tests. */
export const testSecretOf = (companyId: string): string => derivedToken(`indeed-test:${companyId}`);
