// Only the rule is asked here. Nothing connects to these addresses.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { mayConnect } from './address-rule';

const may = (address, ...allowed) => mayConnect('dav.example', address, allowed);

test.each([
  '0.0.0.0',
  '10.0.0.1',
  '100.64.0.1',
  '127.0.0.1',
  '127.255.0.9',
  '169.254.169.254',
  '172.16.0.1',
  '172.31.255.255',
  '192.0.0.192',
  '192.168.1.1',
  '198.18.0.1',
  '224.0.0.1',
  '240.0.0.1',
  '255.255.255.255',
  '::',
  '::1',
  '::7f00:1',
  'fe80::1%eth0',
  'fec0::1',
  'fd12::1',
  'ff02::1',
  '2002:7f00:1::',
  '2001::1',
  '64:ff9b:1::1',
  'not an address',
])('%s is refused', (address) => expect(may(address)).toBe(false));

test.each(['11.0.0.1', '172.15.255.255', '172.32.0.0', '100.128.0.1', '2a00:1:2::3'])(
  '%s is public',
  (address) => expect(may(address)).toBe(true),
);

test('an IPv4 address inside an IPv6 one is judged as itself', () => {
  const first = fc.oneof(fc.constantFrom(0, 10, 127, 169, 172, 192), fc.nat(255));
  const address = fc.tuple(first, fc.nat(255), fc.nat(255), fc.nat(255)).map((bytes) => bytes.join('.'));
  fc.assert(
    fc.property(address, fc.subarray(['loopback', 'private', '10.0.0.0/9']), (plain, allowed) => {
      for (const prefix of ['::ffff:', '64:ff9b::'])
        expect(may(prefix + plain, ...allowed)).toBe(may(plain, ...allowed));
    }),
    { seed: 7, numRuns: 500 },
  );
});

test('the operator allows groups, ranges, addresses and names, and no more than those', () => {
  const candidates = [
    '127.0.0.1',
    '::1',
    '10.1.2.3',
    '10.2.0.1',
    'fd12::1',
    '169.254.169.254',
    'fd00:ec2::254',
  ];
  const admitted = (...allowed) => candidates.filter((address) => may(address, ...allowed));
  expect(admitted('loopback')).toEqual(['127.0.0.1', '::1']);
  expect(admitted('private')).toEqual(['10.1.2.3', '10.2.0.1', 'fd12::1']);
  expect(admitted('10.1.0.0/16', 'fd12:0::1')).toEqual(['10.1.2.3', 'fd12::1']);
  expect(admitted('example', 'other.example')).toEqual([]);
  expect(may('10.2.0.1', 'dav.example')).toBe(true);
  expect(mayConnect('private', '127.0.0.1', ['private'])).toBe(false);
});
