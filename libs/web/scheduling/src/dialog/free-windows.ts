import type { TimeWindow } from '@muster/contracts';
import { api } from '@muster/web/api';
import { wallTimeOf } from '../time/wall-time';
import type { Enquiry } from './use-conflicts';

/** As many as an offer takes. */
const MOST_WINDOWS = 200;

/** The free times from a later date, each as a window in the company's zone. A window cannot pass midnight. */
export async function freeWindows(enquiry: Enquiry, from: string, companyZone: string): Promise<TimeWindow[]> {
  const { data } = await api('POST /interviews/free-times', { body: { ...enquiry, from } });
  return data.slots
    .map(({ startsAt, endsAt }) => {
      const [date = '', startTime = ''] = wallTimeOf(startsAt, companyZone).split('T');
      const endTime = wallTimeOf(endsAt, companyZone).slice(-5).replace('00:00', '24:00');
      return { date, startTime, endTime };
    })
    .filter(({ startTime, endTime }) => startTime < endTime)
    .slice(0, MOST_WINDOWS);
}
