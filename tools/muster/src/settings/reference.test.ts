import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { root } from '../../bin/lib/checkout.js';
import { settingsReference } from './reference';

const withoutPadding = (text) => text.replace(/ +/g, ' ').replace(/-+ \|/g, '- |');

test('docs/reference/settings.md is what "npm run settings" writes', () => {
  const page = readFileSync(path.join(root, 'docs/reference/settings.md'), 'utf8');
  expect(withoutPadding(page)).toBe(withoutPadding(settingsReference()));
});
