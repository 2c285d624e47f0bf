import type { ReactNode } from 'react';
import { useFormContext, useFormState, useWatch } from 'react-hook-form';
import { FoldedCard } from '../controls/folded-card';
import { EditorField } from '../form/editor-field';
import { askedIn, type JobValues } from '../form/job-values';
import { useStrings } from '../strings';
import { isSound } from './question-values';
import { QuestionsEditor } from './questions-editor';

export function QuestionsCard(): ReactNode {
  const t = useStrings();
  const { control } = useFormContext<JobValues>();
  const { errors } = useFormState({ control, name: 'screeningQuestions' });
  const [country, questions] = useWatch({ control, name: ['location.country', 'screeningQuestions'] });
  const asked = askedIn(country, questions);
  const setAside = questions.filter((question) => !asked.includes(question));

  return (
    <FoldedCard
      title={t('fields.screeningQuestions')}
      summary={
        asked.length === 1 && asked[0]?.onlyInUnitedStates
          ? t('questions.onlyDefault')
          : t('questions.count', { count: asked.length })
      }
      hasError={Boolean(errors.screeningQuestions)}
    >
      <EditorField
        name="screeningQuestions"
        isValid={({ location, screeningQuestions }) =>
          askedIn(location.country, screeningQuestions).every(isSound)
        }
      >
        {({ value, onChange, showProblems }) => (
          <QuestionsEditor
            value={askedIn(country, value)}
            onChange={(changed) => onChange([...setAside, ...changed])}
            showProblems={showProblems}
          />
        )}
      </EditorField>
    </FoldedCard>
  );
}
