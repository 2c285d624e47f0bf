import {
  APPLICANT_SORTS,
  APPLICANT_STATUSES,
  type ApplicantSort,
  type ApplicantStatus,
} from '@muster/contracts/plain';
import { oneOf } from '@muster/web/ui';

export const DEFAULT_SORT: ApplicantSort = '-createdAt';

/** The page's URL and `GET /applicants` use the same names. */
export interface Filters {
  search?: string;
  status?: ApplicantStatus;
  jobId?: string;
  sort: ApplicantSort;
}

export const filtersOf = (params: URLSearchParams): Filters => ({
  search: params.get('search') || undefined,
  status: oneOf(APPLICANT_STATUSES, params.get('status')),
  jobId: params.get('jobId') || undefined,
  sort: oneOf(APPLICANT_SORTS, params.get('sort')) ?? DEFAULT_SORT,
});
