import { LIMITS, QUESTION_TYPES } from '@muster/contracts/plain';
import {
  Button,
  Checkbox,
  Flex,
  Grid,
  IconButton,
  Notice,
  oneOf,
  SelectField,
  Stack,
  Text,
  TextField,
} from '@muster/web/ui';
import { Plus, Trash2 } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { MoveButtons } from '../controls/move-buttons';
import { useStrings } from '../strings';
import { AnswerFields } from './answer-fields';
import {
  blankQuestion,
  problemsOf,
  withType,
  type QuestionProblems,
  type QuestionValues,
} from './question-values';

const RECOMMENDED_QUESTIONS = 20;

interface QuestionFieldsProps {
  name: string;
  value: QuestionValues;
  onChange(question: QuestionValues): void;
  showProblems: boolean;
  autoFocus: boolean;
  tools: ReactNode;
}

function QuestionFields({
  name,
  value,
  onChange,
  showProblems,
  autoFocus,
  tools,
}: QuestionFieldsProps): ReactNode {
  const t = useStrings();
  const problems = showProblems ? problemsOf(value) : {};
  const errorOf = (field: keyof QuestionProblems): { message: string } | undefined =>
    problems[field] && { message: t(`questions.problems.${problems[field]}`) };

  return (
    <Stack
      role="group"
      aria-label={name}
      gap="3"
      p="3"
      pb="2"
      borderWidth="1px"
      borderRadius="l2"
      bg="bg.subtle"
    >
      <Grid
        gap="3"
        alignItems="start"
        templateColumns={{ base: 'minmax(0, 1fr)', sm: 'minmax(0, 1fr) 12rem' }}
      >
        <TextField
          label={name}
          maxLength={500}
          autoFocus={autoFocus}
          error={errorOf('question')}
          value={value.question}
          onChange={({ target }) => onChange({ ...value, question: target.value, onlyInUnitedStates: false })}
        />
        <SelectField
          label={t('questions.type')}
          options={QUESTION_TYPES.map((type) => ({ value: type, label: t(`questions.types.${type}`) }))}
          value={value.type}
          onChange={({ target }) =>
            onChange(withType(value, oneOf(QUESTION_TYPES, target.value) ?? value.type))
          }
        />
      </Grid>
      <AnswerFields value={value} onChange={onChange} errorOf={errorOf} />
      <Flex align="center" justify="space-between" pt="2" borderTopWidth="1px">
        <Checkbox
          label={t('questions.required')}
          w="fit"
          checked={value.required}
          onChange={(required) => onChange({ ...value, required })}
        />
        <Flex>{tools}</Flex>
      </Flex>
    </Stack>
  );
}

interface QuestionsEditorProps {
  value: QuestionValues[];
  onChange(questions: QuestionValues[]): void;
  showProblems: boolean;
}

export function QuestionsEditor({
  value: questions,
  onChange,
  showProblems,
}: QuestionsEditorProps): ReactNode {
  const t = useStrings();
  const [added, setAdded] = useState<string>();
  const addButton = useRef<HTMLButtonElement>(null);

  function add(): void {
    const question = blankQuestion();
    setAdded(question.id);
    onChange([...questions, question]);
  }

  function remove(index: number): void {
    onChange(questions.toSpliced(index, 1));
    addButton.current?.focus();
  }

  return (
    <Stack gap="3">
      <Text textStyle="detail" color="fg.muted">
        {t('questions.about')}
      </Text>
      {questions.map((question, index) => {
        const name = t('questions.name', { number: index + 1 });
        return (
          <QuestionFields
            key={question.id}
            name={name}
            value={question}
            onChange={(changed) => onChange(questions.with(index, changed))}
            showProblems={showProblems}
            autoFocus={question.id === added}
            tools={
              <>
                <MoveButtons name={name} items={questions} index={index} onChange={onChange} />
                <IconButton label={t('form.remove', { name })} onClick={() => remove(index)}>
                  <Trash2 />
                </IconButton>
              </>
            }
          />
        );
      })}
      {questions.length > RECOMMENDED_QUESTIONS && (
        <Notice tone="warning">{t('questions.many', { limit: RECOMMENDED_QUESTIONS })}</Notice>
      )}
      <Button ref={addButton} alignSelf="start" disabled={questions.length >= LIMITS.questions} onClick={add}>
        <Plus />
        {t('questions.add')}
      </Button>
    </Stack>
  );
}
