import { LANGUAGES } from './accounts';

/** Common names that `Intl` does not give. */
const OTHER_NAMES = {
  US: ['USA', 'United States of America'],
  GB: ['Great Britain', 'England', 'Scotland', 'Wales', 'Northern Ireland'],
  NL: ['The Netherlands', 'Holland'],
  CZ: ['Czech Republic'],
  TR: ['Turkey'],
  AE: ['UAE'],
};

const keyOf = (name: string): string =>
  name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}]/gu, '');

function listCountries(): Map<string, string> {
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
  const namers = LANGUAGES.flatMap((language) =>
    (['long', 'short'] as const).map(
      (style) => new Intl.DisplayNames(language, { type: 'region', style, fallback: 'none' }),
    ),
  );
  // `Intl` also names retired codes, such as DD for Germany.
  const codes = letters
    .flatMap((first) => letters.map((second) => first + second))
    .filter((code) => new Intl.Locale(`und-${code}`).region === code);
  const named = codes.map((code) => [code, namers.flatMap((namer) => namer.of(code) ?? [])] as const);
  return new Map(
    [...named, ...Object.entries(OTHER_NAMES)].flatMap(([code, names]) =>
      names.map((name) => [keyOf(name), code] as const),
    ),
  );
}

let countries: Map<string, string> | undefined;

/** The ISO 3166 code of a country that is named in any of our languages. */
export function countryCodeOf(name: string): string | undefined {
  countries ??= listCountries();
  return countries.get(keyOf(name));
}
