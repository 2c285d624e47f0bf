import { expect, test } from '@jest/globals';
import { countryCodeOf } from './countries';

test.each([
  ['United States', 'US'],
  ['U.S.A.', 'US'],
  ['Estados Unidos', 'US'],
  ['UK', 'GB'],
  [' allemagne ', 'DE'],
  ['Osterreich', 'AT'],
  ['France', 'FR'],
  ['Serbia', 'RS'],
  ["Cote d'Ivoire", 'CI'],
  ['Atlantis', undefined],
  ['', undefined],
])('%j is %s', (name, code) => {
  expect(countryCodeOf(name)).toBe(code);
});
