import type { Answer } from '@muster/contracts/client';
import { apiQuery, queryClient, refreshAfter } from '@muster/web/api';

/** Every call that changes a score answers with the whole applicant, which is shown at once. */
export function showAnswer(answer: Answer<'GET /applicants/:id'>): void {
  queryClient.setQueryData(
    apiQuery('GET /applicants/:id', { params: { id: answer.data._id } }).queryKey,
    answer,
  );
  refreshAfter('applicant.evaluated');
}
