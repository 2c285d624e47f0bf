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

/** Cuts a place, such as "Leeds, UK", off the end of the text. */
export function splitPlace(text: string): { rest: string; place?: string } {
  const parts = text.split(', ');
  let start = parts.length - (parts.length > 2 && /^\d{4,6}$/.test(parts.at(-1) ?? '') ? 1 : 0);
  const end = start;
  while (start > 1 && end - start < 2 && isRegion(parts[start - 1] ?? '')) start -= 1;
  const town = parts[start - 1] ?? '';
  const alone = parts.length === 1 && town.length > 3 && isRegion(town);
  if (
    alone ||
    NO_FIXED_PLACE.test(town) ||
    (start < end &&
      couldBeTown(town) &&
      (end - start < 2 ||
        start > 1 ||
        (parts.length === 3 && !isRegion(parts[1] ?? '')) ||
        /^[A-Z]{2,3}$/.test(parts[start] ?? '') ||
        !REGION_CODES.has(parts[start + 1] ?? '') ||
        /^US/.test(parts[start + 1] ?? '')))
  )
    start -= 1;
  else if (start === end) return { rest: text };
  return { rest: parts.slice(0, start).join(', '), place: parts.slice(start).join(', ') };
}
