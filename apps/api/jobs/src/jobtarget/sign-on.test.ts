import { expect, test } from '@jest/globals';
import { safeAddresses } from './sign-on';

const framed = (marketplace, origin = 'https://*.jobtarget.com') =>
  safeAddresses({ marketplace }, origin).marketplace;

test.each(['https://market.jobtarget.com/a?b=c', 'https://a.b.jobtarget.com/'])(
  '%s may be framed',
  (address) => {
    expect(framed(address)).toBe(address);
  },
);

test.each([
  'http://market.jobtarget.com/',
  'https://jobtarget.com/',
  'https://notjobtarget.com/',
  'https://market.jobtarget.com.example.com/',
  'https://market.jobtarget.com:8443/',
  'https://market.jobtarget.com@example.com/',
  'javascript:alert(1)//.jobtarget.com',
  '/marketplace',
  '',
])('%p may not', (address) => {
  expect(framed(address)).toBeUndefined();
});

test('an origin without a star is only itself', () => {
  expect(framed('https://example.com/x', 'https://example.com')).toBe('https://example.com/x');
  expect(framed('https://a.example.com/x', 'https://example.com')).toBeUndefined();
});

test('the job manager may be on any web address, and nothing else', () => {
  const opened = (jobManager) => safeAddresses({ jobManager }, 'https://*.jobtarget.com').jobManager;
  expect(['https://example.com/', 'javascript:alert(1)', 'data:text/html,x'].map(opened)).toEqual([
    'https://example.com/',
    undefined,
    undefined,
  ]);
});
