import type { Applicant } from '@muster/contracts';
import { Notice, Text } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

/** What keeps a score from deciding, for as long as nobody else has. */
export function Attention({ applicant }: { applicant: Applicant }): ReactNode {
  const t = useStrings();
  const { status, humanReview, screeningAnswers } = applicant;
  const knockOuts = screeningAnswers.filter(({ knockOut }) => knockOut);
  if (!['new', 'reviewing', 'shortlisted'].includes(status.current)) return null;
  return (
    <>
      {humanReview && (
        <Notice tone="info" title={t('application.humanReview')}>
          {t('application.humanReviewAdvice')}
        </Notice>
      )}
      {knockOuts.length > 0 && (
        <Notice tone="warning" title={t('application.knockOutTitle')}>
          {knockOuts.map(({ questionId, question, answer }) => (
            <Text key={questionId}>{t('application.answerTo', { question, answer })}</Text>
          ))}
        </Notice>
      )}
    </>
  );
}
