import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { PERSONAL_FIELDS, withContact } from './draft';

test("a resume's details never replace what was typed", () => {
  const paths = Object.values(PERSONAL_FIELDS).map(({ path }) => path);
  const text = fc.stringMatching(/^[a-z][a-z, ]*$/);
  const contact = fc.record({ firstName: text, lastName: text, email: text, phone: text, location: text });
  fc.assert(
    fc.property(fc.dictionary(fc.constantFrom(...paths), text), contact, (typed, found) => {
      const filled = withContact(typed, found);
      expect(filled).toMatchObject(typed);
      expect(filled['personalInfo.phoneNumber']).toBe(typed['personalInfo.phoneNumber'] ?? found.phone);
    }),
    { seed: 1 },
  );
});

test.each([
  ['San Diego, CA', ['San Diego', 'CA', undefined]],
  ['Atlanta, Georgia', ['Atlanta', 'Georgia', undefined]],
  ['Köln, Deutschland', ['Köln', undefined, 'Deutschland']],
  ['Toronto, ON, Canada', ['Toronto', 'ON', 'Canada']],
  ['Lyon', ['Lyon', undefined, undefined]],
])('the place %j fills in %j', (location, parts) => {
  const values = withContact({}, { location });
  expect(['city', 'state', 'country'].map((name) => values[PERSONAL_FIELDS[name].path])).toEqual(parts);
});
