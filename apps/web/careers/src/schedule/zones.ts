import { presentZoneName } from '@muster/contracts/plain';
import { genericNameIn } from './clock';

export interface Zone {
  id: string;
  place: string;
  name: string | undefined;
  timeNow: string;
}

/** Nothing for a zone that the browser refuses, which may be the very one that it names as its own. */
export function usableZone(timeZone: string | null | undefined): string | undefined {
  try {
    return timeZone
      ? presentZoneName(new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone)
      : undefined;
  } catch {
    return undefined;
  }
}

export const browserZone = (): string | undefined =>
  usableZone(new Intl.DateTimeFormat().resolvedOptions().timeZone);

/** Every zone, beginning with the likely ones. */
export function listZones(likely: (string | undefined)[], locale: string): Zone[] {
  const all = [...Intl.supportedValuesOf('timeZone'), 'UTC'].map(presentZoneName).sort();
  return [...new Set([...likely.map(usableZone), ...all])]
    .filter((id) => id !== undefined)
    .map((id) => {
      const format = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
        new Intl.DateTimeFormat(locale, { ...options, timeZone: id });
      return {
        id,
        place: id.replaceAll('_', ' '),
        name: genericNameIn(format({ timeZoneName: 'longGeneric' }).formatToParts()),
        timeNow: format({ timeStyle: 'short' }).format(),
      };
    });
}

const fold = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

export function zonesMatching(zones: Zone[], search: string): Zone[] {
  const words = fold(search).split(/[\s_/]+/);
  return zones.filter(({ place, name = '' }) =>
    words.every((word) => fold(`${place} ${name}`).includes(word)),
  );
}
