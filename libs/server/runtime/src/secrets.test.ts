import { expect, test } from '@jest/globals';
import { stackSettings } from '@muster/testing';
import fc from 'fast-check';
import { seal, unseal } from './secrets';

Object.assign(process.env, stackSettings());

test('a sealed secret opens for its own record, and for no other', () => {
  const holds = (secret: string) => {
    const sealed = seal(secret, 'ours');
    expect(unseal(sealed, 'ours')).toBe(secret);
    expect(seal(secret, 'ours')).not.toBe(sealed);
    expect(() => unseal(sealed, 'theirs')).toThrow('does not open');
  };
  fc.assert(fc.property(fc.string({ unit: 'grapheme' }), holds), { seed: 1 });
});
