import type { TimeWindow } from '@muster/contracts';
import { api } from '@muster/web/api';
import { windowsBetween } from '../time/windows';
import type { Enquiry } from './use-conflicts';

/** As many as an offer takes. */
const MOST_WINDOWS = 200;

/** The free times from a later date, as windows in the company's zone. */
export async function freeWindows(
  enquiry: Enquiry,
  from: string,
  companyZone: string,
): Promise<TimeWindow[]> {
  const { data } = await api('POST /interviews/free-times', { body: { ...enquiry, from } });
  return data.slots
    .flatMap(({ startsAt, endsAt }) => windowsBetween(startsAt, endsAt, companyZone))
    .slice(0, MOST_WINDOWS);
}
