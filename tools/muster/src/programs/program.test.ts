import { expect, test } from '@jest/globals';
import { isAtLeast, versionIn } from './program';

test.each([
  ['db version v7.0.34\nBuild Info: {}', '7.0.34'],
  ['nats-server: v2.9.10', '2.9.10'],
  ['Valkey server v=9.1.0 sha=30d80890:0 malloc=jemalloc-5.3.0', '9.1.0'],
  ['minio version RELEASE.2025-01-20T14-49-07Z (commit-id=827004cd)', '2025.01.20'],
  [' 1.30.1 compiled with go1.26.3 on linux/amd64', '1.30.1'],
  ['mailpit dev compiled with go1.26.3', undefined],
])('reads the version in %j', (output, version) => {
  expect(versionIn(output)).toBe(version);
});

test('versions compare by number, not by letter', () => {
  expect(isAtLeast('2.10.0', '2.9')).toBe(true);
  expect(isAtLeast('7.0.0', '7.0')).toBe(true);
  expect(isAtLeast('6.0.28', '7.0')).toBe(false);
});
