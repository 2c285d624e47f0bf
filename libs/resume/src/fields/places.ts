import { fold, wordSet } from '../layout/words';
import { namesOrganisation, namesRole } from './vocabulary';

const REGION_CODES =
  wordSet(`AL AK AZ AR CA CO CT DE DC FL GA HI ID IL IN IA KS KY LA ME MD MA MI MN MS MO MT NE NV NH
  NJ NM NY NC ND OH OK OR PA PR RI SC SD TN TX UT VT VA WA WV WI WY AB BC MB NB NL NS ON PE QC SK NSW VIC QLD TAS ACT
  US USA UK UAE NZ`);

const REGIONS =
  `Alabama, Alaska, Arizona, Arkansas, California, Colorado, Connecticut, Delaware, Florida, Hawaii, Idaho,
  Illinois, Indiana, Iowa, Kansas, Kentucky, Louisiana, Maine, Maryland, Massachusetts, Michigan, Minnesota, Mississippi,
  Missouri, Montana, Nebraska, Nevada, New Hampshire, New Jersey, New Mexico, New York, North Carolina, North Dakota, Ohio,
  Oklahoma, Oregon, Pennsylvania, Rhode Island, South Carolina, South Dakota, Tennessee, Texas, Utah, Vermont, Virginia,
  Washington, West Virginia, Wisconsin, Wyoming, Alberta, British Columbia, Manitoba, Nova Scotia, Ontario, Quebec,
  Saskatchewan, New South Wales, Queensland, Victoria, England, Scotland, Wales, Northern Ireland`.split(
    /,\s+/,
  );

const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const COUNTRIES = ['en', 'es', 'fr', 'de', 'pt', 'it', 'nl', 'zh'].flatMap((language) => {
  const names = new Intl.DisplayNames(language, { type: 'region', fallback: 'none' });
  return ALPHABET.flatMap((first) => ALPHABET.flatMap((second) => names.of(first + second) ?? []));
});
const REGION_NAMES = new Set([...REGIONS, ...COUNTRIES].map(fold));

const NO_FIXED_PLACE = /^\(?(?:remote|hybrid|on-?site|remoto|télétravail)\b[^,]{0,12}$/i;
const POSTCODE_OR_ASIDE = / (?:\d{4,6}(?:-\d{4})?|[A-Z]\d[A-Z] ?\d[A-Z]\d|\([^()]{1,20}\))$/;

function isRegion(text: string): boolean {
  const name = text.replace(POSTCODE_OR_ASIDE, '').replaceAll('.', '');
  return REGION_CODES.has(name) || REGION_NAMES.has(fold(name));
}

const couldBeTown = (text: string): boolean =>
  /^[\p{Lu}\p{Lo}][\p{L}.'’ -]{1,28}$/u.test(text) &&
  text.split(' ').length <= 3 &&
  !namesOrganisation(text) &&
  !namesRole(text);

/** How many of the last comma-separated parts make a place: a town, up to two regions and a postcode. */
function placeLength(parts: string[]): number {
  const postcode = Number(parts.length > 2 && /^\d{4,6}$/.test(parts.at(-1) ?? ''));
  let length = postcode;
  while (length < postcode + 2 && length < parts.length - 1 && isRegion(parts.at(-1 - length) ?? ''))
    length += 1;
  const before = parts.at(-1 - length) ?? '';
  if (NO_FIXED_PLACE.test(before) || (parts.length === 1 && before.length > 3 && isRegion(before)))
    return length + 1;
  if (length === postcode) return 0;
  // In "Acme, New York, NY" the town has a state's name, and has been counted already.
  const townCounted = length - postcode === 2 && /^(?!US|UK)[A-Z]{2}\b/.test(parts.at(1 - length) ?? '');
  return !townCounted && couldBeTown(before) ? length + 1 : length;
}

/** Cuts a place, such as "Leeds, UK", off the end of the text. */
export function splitPlace(text: string): { rest: string; place?: string } {
  const parts = text.split(', ');
  const length = placeLength(parts);
  if (length === 0) return { rest: text };
  return { rest: parts.slice(0, -length).join(', '), place: parts.slice(-length).join(', ') };
}
