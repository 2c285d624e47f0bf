import { expect, test } from '@jest/globals';
import { linkAddress } from './link-address';

test.each([
  [' example.com/jobs ', 'https://example.com/jobs'],
  ['http://example.com/@team', 'http://example.com/@team'],
  ['jobs@example.com', 'mailto:jobs@example.com'],
  ['javascript:alert(document.cookie)', undefined],
  ['our site', undefined],
  ['', undefined],
])('%j links to %s', (typed, address) => {
  expect(linkAddress(typed)).toBe(address);
});
