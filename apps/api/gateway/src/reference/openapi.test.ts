import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { http } from '@muster/testing';

test('docs/openapi.json is what the gateway serves; if not, run `npm run openapi`', async () => {
  expect(JSON.parse(readFileSync('docs/openapi.json', 'utf8'))).toEqual(
    (await http('GET', '/openapi.json')).body,
  );
});
