import type { ApplicantRow } from '@muster/contracts';
import { useStrings } from './strings';

const BRAND_SPELLINGS = new Map([['linkedin', 'LinkedIn']]);

/** A platform is whatever its sender called it: `career_fair` reads as "Career fair". */
export function useSourceName(): (source: ApplicantRow['source']) => string {
  const t = useStrings();
  return ({ platform }) => {
    if (!platform || platform === 'company_website') return t('directSource');
    if (platform === 'employee_referral') return t('referralSource');
    return (
      BRAND_SPELLINGS.get(platform) ??
      platform.replaceAll('_', ' ').replace(/^\p{Ll}/u, (first) => first.toUpperCase())
    );
  };
}
