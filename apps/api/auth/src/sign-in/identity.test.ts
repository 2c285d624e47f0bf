import { expect, test } from '@jest/globals';
import { verifiedAddressIn } from './identity';

const email = 'Kate@Example.com';

test.each([{ email_verified: true }, { email_verified: 'true' }, { xms_edov: true }])(
  '%j verifies an address',
  (claims) => {
    expect(verifiedAddressIn({ email, ...claims })).toBe('kate@example.com');
  },
);

test.each([
  {},
  { email_verified: false, xms_edov: true },
  { email_verified: 'false' },
  { email_verified: 1 },
  { email_verified: true, email: { $ne: '' } },
  { email_verified: true, email: '\u212Aate@example.com' },
])('%j does not', (claims) => {
  expect(verifiedAddressIn({ email, ...claims })).toBeUndefined();
});
