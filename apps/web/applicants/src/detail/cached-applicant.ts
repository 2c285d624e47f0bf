import type { Applicant } from '@muster/contracts';
import { apiQuery, queryClient } from '@muster/web/api';

/** Shows a change at once. A read that is under way could be from before it, and is dropped. */
export function showChange(id: string, change: (applicant: Applicant) => Partial<Applicant>): void {
  const { queryKey } = apiQuery('GET /applicants/:id', { params: { id } });
  void queryClient.cancelQueries({ queryKey });
  queryClient.setQueryData(
    queryKey,
    (answer) => answer && { ...answer, data: { ...answer.data, ...change(answer.data) } },
  );
}
