import ICAL from 'ical.js';
import windowsZones from 'windows-iana';
import { instantOf } from '../../slots/zoned-time';

/** Gives the instant at which a zone's clocks show `wall`. A wall time is written as if it were in UTC. */
export type Zone = (wall: number) => number;

export const UTC: Zone = (wall) => wall;

export const ianaZone =
  (name: string): Zone =>
  (wall) =>
    instantOf(new Date(wall).toISOString().slice(0, -1), name);

const WINDOWS_NAMES = new Map<string, string | undefined>(
  windowsZones.WINDOWS_TO_IANA_MAP.filter(({ territory }) => territory === '001').map(
    ({ windowsName, iana }) => [windowsName.toLowerCase(), iana[0]],
  ),
);

const CITIES = new Map(
  Intl.supportedValuesOf('timeZone').map((name) => [name.split('/').at(-1)?.replaceAll('_', ' '), name]),
);

function firstKnown(names: (string | undefined)[]): Zone | undefined {
  for (const name of names) {
    try {
      if (name) return ianaZone(new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone);
    } catch {
      // Not a zone, so the next is tried.
    }
  }
  return undefined;
}

/** Outlook numbers a name that it repeats, and Thunderbird writes `/mozilla.org/20050126_1/Europe/Berlin`. */
function byStandardName(tzid: string): Zone | undefined {
  const paths = [3, 2].map((parts) => tzid.split('/').slice(-parts).join('/'));
  return firstKnown([
    WINDOWS_NAMES.get(tzid.toLowerCase().replace(/ \d+$/, '')),
    ...paths.filter((path) => path.includes('/')),
  ]);
}

/** For `CET`, `tzone://Microsoft/Utc`, and Windows' labels, such as `(UTC+01:00) Amsterdam, Berlin, Rome`. */
function byLooseName(tzid: string): Zone | undefined {
  const places = tzid
    .replace(/^\(.*?\)/, '')
    .split(',')
    .map((place) => place.trim());
  return firstKnown([
    tzid.replace('tzone://Microsoft/', ''),
    ...places.map((place) => CITIES.get(place)),
    WINDOWS_NAMES.get(
      tzid.replace(/^(?:\(.*?\) )?(\w+) Time \(US & Canada\)$/, '$1 standard time').toLowerCase(),
    ),
  ]);
}

function byDefinition(component: ICAL.Component | undefined): Zone | undefined {
  if (!component?.getAllSubcomponents().length) return undefined;
  const zone = new ICAL.Timezone(component);
  return (wall) => wall - 1000 * zone.utcOffset(ICAL.Time.fromJSDate(new Date(wall), true));
}

function parsed(definition: string): ICAL.Component[] {
  try {
    return [ICAL.Component.fromString(definition)];
  } catch {
    return [];
  }
}

/** A standard name counts before the file's own definition, which may be older than the zone's rules. */
export function zoneFinder(definitions: string[]): (tzid: string) => Zone | undefined {
  const defined = new Map(
    [...new Set(definitions)].flatMap(parsed).map((zone) => [zone.getFirstPropertyValue('tzid'), zone]),
  );
  const found = new Map<string, Zone | undefined>();
  return (tzid) => {
    if (!found.has(tzid))
      found.set(tzid, byStandardName(tzid) ?? byDefinition(defined.get(tzid)) ?? byLooseName(tzid));
    return found.get(tzid);
  };
}
