import type { NamedApplicant } from '@muster/contracts';
import { Text, TextLink } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from './strings';

/** Null stands for someone who has been erased. */
export function PersonName({ applicant }: { applicant: NamedApplicant | null }): ReactNode {
  const t = useStrings();
  if (!applicant) return <Text color="fg.muted">{t('erasedPerson')}</Text>;
  const name = applicant.name || applicant.email || t('unnamed');
  if (applicant.isDeleted) return <Text fontWeight="medium">{t('deletedPerson', { name })}</Text>;
  return (
    <TextLink to={`/applicants/${applicant.applicantId}`} fontWeight="medium">
      {name}
    </TextLink>
  );
}
