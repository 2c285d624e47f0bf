import type { Job } from '@muster/contracts';
import { apiQuery, useQuery } from '@muster/web/api';
import { useCanHire } from '@muster/web/session';
import { useLocation, useUrlState } from '@muster/web/ui';
import { useMemo } from 'react';
import { filtersOf, type FilterChanges, type Filters } from './filters';

type SetFilters = (changes: FilterChanges, options?: { replace?: boolean }) => void;

/** A selection belongs to the filters under which it was made, so changing them ends it. */
export function useFilters(): [Filters, SetFilters] {
  const { search } = useLocation();
  const [, setParams] = useUrlState();
  const filters = useMemo(() => filtersOf(new URLSearchParams(search)), [search]);
  const setFilters: SetFilters = (changes, options) => {
    setParams({ ...changes, selected: undefined }, options);
    // The table's head can be reached from far down, where another order has nothing to show.
    if (scrollY > innerHeight / 2) scrollTo({ top: 0 });
  };
  return [filters, setFilters];
}

/** The job that the list is narrowed to, whose stages and questions can then be asked for. */
export function useChosenJob(): Job | undefined {
  const [{ jobId: id = '' }] = useFilters();
  const enabled = useCanHire() && id !== '';
  return useQuery({ ...apiQuery('GET /jobs/:id', { params: { id } }), enabled }).data?.data as
    Job | undefined;
}
