import { presentZoneName } from '@muster/contracts/plain';

/** The zones to choose from. `others` are those in use, since the API takes aliases that the browser does not list. */
export function timeZonesWith(...others: string[]): string[] {
  const listed = Intl.supportedValuesOf('timeZone').map(presentZoneName);
  return [...new Set(['UTC', ...[...listed, ...others].sort()])];
}
