import { fold } from '../layout/words';
import { isLegalForm, namesOrganisation, namesRole } from './likeness';
import { phraseKey } from './vocabulary/lexicon';
import { CITIES, COUNTRIES, STATE_CODES, STATES } from './vocabulary/places';
import { namesSchool } from './vocabulary/studies';

export interface Placed {
  rest: string;
  place?: string;
  /** The place's first word, if only a country after it suggests a town: "Zephyr, India" may be an employer. */
  doubtful?: string;
}

const NO_FIXED_PLACE =
  /^\(?(?:remote|hybrid|on-?site|remoto|hibrido|teletravail|home ?office|online)\)?(?: ?[(/][^,]{0,20})?$/;
const POSTCODE =
  / (?:(?!(?:19|20)\d\d$)\d{4,6}(?:-\d{3,4})?|[A-Z]\d[A-Z] ?\d[A-Z]\d|[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2})$|^\d{2}-\d{3} |^\d{4,5} (?=\p{Lu})/u;
const ASIDE = / \([^()]{1,20}\)$/;
/** "Osasco/SP", "Geelong VIC", "Bologna (BO)" and "Rennes (35)". */
const WITH_CODE = /^(.{2,30}?)(?:(?: ?[/-] ?| )([A-Z]{2,3})| \((?:[A-Z]{2}|\d{2})\))$/;
const STREET =
  /^\d{1,5}[a-z]?,? .{2,40} (?:street|st|road|rd|avenue|ave|blvd|boulevard|drive|lane|way|close|court|place|crescent|terrace)\b|^\d{1,4},? (?:rue|avenue|allee|chemin)\b|^(?:rua|via|viale|calle|avenida|av\.|c\/|ul\.) .*\d|(?:straße|strasse|str\.|weg|allee|gasse|platz|straat|laan|gatan) \d/;
const MAX_LENGTH = 45;

const keyOf = (part: string): string =>
  part.length > MAX_LENGTH
    ? ''
    : phraseKey(part.replace(ASIDE, '').replace(POSTCODE, '').replaceAll('.', ''));

export const isStateCode = (part: string): boolean =>
  STATE_CODES.has(part.replace(ASIDE, '').replace(POSTCODE, '').replaceAll('.', ''));

const isRegion = (part: string): boolean =>
  isStateCode(part) || STATES.has(keyOf(part)) || COUNTRIES.has(keyOf(part));

export const isStreet = (text: string): boolean => /\d/.test(text) && STREET.test(fold(text));

export const couldBeTown = (text: string): boolean =>
  /^[\p{Lu}\p{Lo}][\p{L}.'’ -]{1,28}$/u.test(text) &&
  text.split(' ').filter((word) => word.length > 3).length <= 3 &&
  !namesOrganisation(text) &&
  !namesRole(text) &&
  !namesSchool(text);

/** A town that needs no region after it. */
function isTown(part: string): boolean {
  if (part.length > MAX_LENGTH) return false;
  if (CITIES.has(keyOf(part)) || NO_FIXED_PLACE.test(fold(part))) return true;
  const bare = part.replace(POSTCODE, '');
  const [, town, code] = WITH_CODE.exec(bare) ?? [];
  if (!town) return bare !== part && couldBeTown(bare) && !/^\p{Lu}{2,3}$/u.test(bare);
  // "Nestlé SA" is no town, and "Kite UK" need not be one.
  return (
    couldBeTown(town) && (!code || (STATE_CODES.has(code) && !isLegalForm(code)) || CITIES.has(keyOf(town)))
  );
}

/** Where a town follows a name with only a space between them, as in "Orme Foods Inc Austin". */
function townAtEnd(part: string): string | undefined {
  const words = part.split(' ').slice(-12);
  const cuts = [3, 2, 1].filter((length) => length < words.length);
  const tail = (length: number): string => words.slice(-length).join(' ');
  const follows = (length: number): string => words.at(-length - 1) ?? '';
  const length =
    cuts.find((length) => CITIES.has(keyOf(tail(length))) && !/^(?:\p{Ll}+|OF)$/u.test(follows(length))) ??
    cuts.findLast(
      (length) =>
        (namesOrganisation(follows(length)) || namesSchool(follows(length))) && couldBeTown(tail(length)),
    );
  return length ? tail(length) : undefined;
}

const TOWN_OF_TWO_WORDS =
  /^(?:san|santa|los|las|la|el|new|fort|ft|st|saint|mount|port|north|south|east|west|lake|grand)\b|\b(?:city|falls|springs|beach|park|rapids|heights|hills?|valley|creek|grove|bay|coast)$/i;

/** In "Zephyr Tifton, GA" only type may have set the employer apart from a town that is not known. */
export function nameBeforeTown(place: string): string | undefined {
  const [town = '', region = ''] = place.split(', ');
  const fits =
    town.includes(' ') &&
    isStateCode(region) &&
    !isTown(town) &&
    !isRegion(town) &&
    !TOWN_OF_TWO_WORDS.test(town);
  return fits ? town.slice(0, town.lastIndexOf(' ')) : undefined;
}

/** Cuts a place, such as "Leeds, UK", off the end of the text. */
export function splitPlace(text: string): Placed {
  const parts = text.split(', ');
  const last = parts.length - Number(parts.length > 2 && /^\d{4,6}$/.test(parts.at(-1) ?? ''));
  let from = last;
  while (from > Math.max(last - 2, 0) && isRegion(parts[from - 1] ?? '')) from -= 1;
  const [before = '', region] = [parts[from - 1], from < last ? parts[from] : undefined];
  const cutAt = (index: number): Placed => ({
    rest: parts.slice(0, index).join(', '),
    place: parts.slice(index).join(', '),
  });

  if (isTown(before)) return cutAt(from - 1 - Number(isStreet(parts[from - 2] ?? '')));
  if (!region || (parts.length === 1 && region.length <= 3)) return { rest: text };
  // In "Acme, New York, NY" the town has a state's name, and has been counted already.
  if (from === 0 || (last - from === 2 && isStateCode(parts[from + 1] ?? '') && !isStateCode(region)))
    return cutAt(from);
  // One word before a state's code is a town, whatever else it may mean.
  if (isStateCode(region) && /^\p{Lu}\p{Ll}+$/u.test(before)) return cutAt(from - 1);
  if (couldBeTown(before) && !(isStateCode(region) && before.split(' ').length > 2 && townAtEnd(before)))
    return { ...cutAt(from - 1), doubtful: isStateCode(region) ? undefined : before };
  const town = isStateCode(region) ? townAtEnd(before) : undefined;
  const { rest, place } = cutAt(from);
  return town ? { rest: rest.slice(0, -town.length - 1), place: `${town}, ${place}` } : { rest, place };
}
