import {
  isBuiltInTemplate,
  sourceInWords,
  standardReasonOf,
  standardStatusOf,
  type RejectionReason,
  type Stage,
} from '@muster/contracts/plain';
import { useCommonStrings } from '@muster/web/i18n';

export function useSourceName(): (source: string) => string {
  const t = useCommonStrings();
  return (source) => sourceInWords(source, (own) => t(`sources.${own}`));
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
