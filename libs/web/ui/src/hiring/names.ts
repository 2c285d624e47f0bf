import {
  DEFAULT_SOURCE,
  isBuiltInTemplate,
  standardReasonOf,
  standardStatusOf,
  type RejectionReason,
  type Stage,
} from '@muster/contracts/plain';
import { useCommonStrings } from '@muster/web/i18n';

const BRAND_SPELLINGS = new Map([
  ['jobtarget', 'JobTarget'],
  ['talent', 'Talent.com'],
  ['linkedin', 'LinkedIn'],
  ['ziprecruiter', 'ZipRecruiter'],
]);

/** A source is whatever its sender called it: `career_fair` reads as "Career fair", and a host stays as it is. */
export function useSourceName(): (source: string) => string {
  const t = useCommonStrings();
  return (source) => {
    if (!source || source === DEFAULT_SOURCE) return t('directSource');
    if (source === 'employee_referral') return t('referralSource');
    if (source === 'resume_upload') return t('uploadSource');
    if (source === 'email') return t('emailSource');
    if (source === 'import') return t('importSource');
    if (source === 'manual') return t('manualSource');
    if (source === 'past_candidate') return t('pastCandidateSource');
    if (source.includes('.')) return source;
    return (
      BRAND_SPELLINGS.get(source) ??
      source.replaceAll('_', ' ').replace(/^\p{Ll}/u, (first) => first.toUpperCase())
    );
  };
}

/** A reason that nobody has renamed is in the reader's language. */
export function useRejectionReasonName(): (reason: RejectionReason) => string {
  const t = useCommonStrings();
  return (reason) => {
    const standard = standardReasonOf(reason);
    return standard ? t(`rejectionReasons.${standard}`) : reason.name;
  };
}

/** A built-in email template is named in the reader's language, and a company's own by its key. */
export function useTemplateName(): (key: string) => string {
  const t = useCommonStrings();
  return (key) => (isBuiltInTemplate(key) ? t(`emailTemplates.${key}`) : key);
}

/** A stage that nobody has renamed is in the reader's language. */
export function useStageName(): (stage: Pick<Stage, 'id' | 'name'>) => string {
  const t = useCommonStrings();
  return (stage) => {
    const status = standardStatusOf(stage);
    return status ? t(`applicantStatus.${status}`) : stage.name;
  };
}
