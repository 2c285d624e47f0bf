import type { Job } from '@muster/contracts';
import { Card, List, ListRow, Text } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useJobWords } from '../describe-job';
import { toQuestionValues } from '../questions/question-values';
import { useStrings } from '../strings';

export function JobQuestions({ job }: { job: Job }): ReactNode {
  const t = useStrings();
  const words = useJobWords();
  if (job.screeningQuestions.length === 0) return null;
  return (
    <Card flush title={t('fields.screeningQuestions')}>
      <List as="ol">
        {job.screeningQuestions.map((question) => (
          <ListRow key={question.id} display="block">
            <Text>{question.question}</Text>
            <Text textStyle="detail" color="fg.muted">
              {words.question(toQuestionValues(question)).join(' · ')}
            </Text>
          </ListRow>
        ))}
      </List>
    </Card>
  );
}
