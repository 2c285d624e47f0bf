import type { ApplicantRow } from '@muster/contracts';
import { useStrings } from './strings';

/** Any platform but our own form is shown by the name that it gave. */
export function useSourceName(): (source: ApplicantRow['source']) => string {
  const t = useStrings();
  return ({ platform }) => (platform && platform !== 'company_website' ? platform : t('directSource'));
}
