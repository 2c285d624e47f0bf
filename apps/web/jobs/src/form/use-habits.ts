import type { Company } from '@muster/contracts';
import { DEFAULT_BOARDS } from '@muster/contracts/plain';
import { apiQuery, useQuery } from '@muster/web/api';
import { useCompany } from '@muster/web/session';
import { lacksAccountId } from './board-choice';
import type { Habits } from './job-values';

const RECENT_JOBS = 20;

const placeOf = ({ zip, ...rest }: Company['locations'][number]): Habits['location'] => ({
  ...rest,
  type: 'onsite',
  zipCode: zip,
});

/** Undefined while they are being read. What cannot be read is left to the defaults. */
export function useHabits(): Habits | undefined {
  const [office] = useCompany().locations;
  const jobs = useQuery({ ...apiQuery('GET /jobs', { query: { limit: RECENT_JOBS } }), gcTime: 0 });
  const boards = useQuery({ ...apiQuery('GET /job-distribution/boards'), gcTime: 0 });
  if ([jobs, boards].some(({ isFetched }) => !isFetched)) return undefined;

  // An import's drafts have no place, and say nothing of habits.
  const last = jobs.data?.data.find(({ location }) => location);
  const unready = boards.data?.data.filter(lacksAccountId).map(({ id }) => id);
  return {
    location: last?.location ?? (office && placeOf(office)),
    currency: last?.salary?.currency,
    jobBoards: DEFAULT_BOARDS.filter((id) => !unready?.includes(id)),
  };
}
