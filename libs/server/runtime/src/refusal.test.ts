import { expect, test } from '@jest/globals';
import { log } from './log';
import { isOutage, toRefusal } from './refusal';

log.level = 'silent';

test.each([
  [{ code: 'ECONNRESET' }, 'UNAVAILABLE'],
  [{ name: 'MongoServerError', code: 10107, codeName: 'NotWritablePrimary' }, 'UNAVAILABLE'],
  [{ name: 'MongoServerError', code: 11600, codeName: 'InterruptedAtShutdown' }, 'UNAVAILABLE'],
  [{ name: 'XMinioServerNotInitialized', $metadata: { httpStatusCode: 503 } }, 'UNAVAILABLE'],
  [{ name: 'XMinioStorageFull', $metadata: { httpStatusCode: 507 } }, 'STORAGE_FULL'],
  [{ code: 'ENOSPC' }, 'STORAGE_FULL'],
  [{ name: 'MongoServerError', code: 11000, codeName: 'DuplicateKey' }, 'INTERNAL'],
  [{ name: 'AccessDenied', $metadata: { httpStatusCode: 403 } }, 'INTERNAL'],
])('%j is told as %s, and waited out unless it is a fault', (details, code) => {
  const error = Object.assign(new Error('It failed'), details);
  const refusal = toRefusal(error);
  expect([refusal.code, isOutage(error), isOutage(refusal)]).toEqual([
    code,
    code !== 'INTERNAL',
    code !== 'INTERNAL',
  ]);
});
