import { LIMITS } from '@muster/contracts/plain';
import { Button, Checkbox, FieldGrid, Flex, IconButton, SelectField, Stack, TextField } from '@muster/web/ui';
import { Plus, X } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useStrings } from '../strings';
import {
  blankOption,
  hasBounds,
  hasOptions,
  NO_KNOCK_OUT,
  YES_NO_VALUES,
  type QuestionProblems,
  type QuestionValues,
} from './question-values';

interface AnswerFieldsProps {
  value: QuestionValues;
  onChange(question: QuestionValues): void;
  errorOf(field: keyof QuestionProblems): { message: string } | undefined;
}

function OptionFields({ value: question, onChange, errorOf }: AnswerFieldsProps): ReactNode {
  const t = useStrings();
  const { options, knockOut } = question;
  const [added, setAdded] = useState<string>();
  const addButton = useRef<HTMLButtonElement>(null);
  const isFull = options.length >= LIMITS.questionOptions;

  function insertAt(index: number): void {
    if (isFull) return;
    const option = blankOption();
    setAdded(option.value);
    onChange({ ...question, options: options.toSpliced(index, 0, option) });
  }

  function setKnockOut(value: string, knocksOut: boolean): void {
    const others = knockOut.options.filter((other) => other !== value);
    onChange({ ...question, knockOut: { ...knockOut, options: knocksOut ? [...others, value] : others } });
  }

  return (
    <Stack gap="2">
      {options.map(({ value, label }, index) => (
        <Flex key={value} align="start" columnGap="2" wrap={{ base: 'wrap', sm: 'nowrap' }}>
          <TextField
            label={t('questions.option', { number: index + 1 })}
            placeholder={t('questions.option', { number: index + 1 })}
            hideLabel
            maxLength={200}
            autoFocus={value === added}
            error={index === options.length - 1 ? errorOf('options') : undefined}
            value={label}
            onChange={({ target }) =>
              onChange({ ...question, options: options.with(index, { value, label: target.value }) })
            }
            onKeyDown={({ key, nativeEvent }) =>
              key === 'Enter' && !nativeEvent.isComposing && insertAt(index + 1)
            }
          />
          <Flex align="center" gap="1" h="9" flexShrink="0">
            <Checkbox
              label={t('questions.knockOut')}
              fullLabel={t('questions.optionKnocksOut', { number: index + 1 })}
              w="fit"
              checked={knockOut.options.includes(value)}
              onChange={(knocksOut) => setKnockOut(value, knocksOut)}
            />
            {options.length > 1 && (
              <IconButton
                label={t('questions.removeOption', { number: index + 1 })}
                onClick={() => {
                  onChange({ ...question, options: options.toSpliced(index, 1) });
                  addButton.current?.focus();
                }}
              >
                <X />
              </IconButton>
            )}
          </Flex>
        </Flex>
      ))}
      <Button
        ref={addButton}
        variant="ghost"
        alignSelf="start"
        px="2"
        disabled={isFull}
        onClick={() => insertAt(options.length)}
      >
        <Plus />
        {t('questions.addOption')}
      </Button>
    </Stack>
  );
}

function BoundFields({ value: question, onChange, errorOf }: AnswerFieldsProps): ReactNode {
  const t = useStrings();
  const isDate = question.type === 'date';
  return (
    <FieldGrid>
      {(['min', 'max'] as const).map((side) => (
        <TextField
          key={side}
          label={t(`questions.bounds.${isDate ? 'date' : 'number'}.${side}`)}
          type={isDate ? 'date' : 'text'}
          max={isDate ? '2999-12-31' : undefined}
          error={errorOf(side)}
          value={question.knockOut[side]}
          onChange={({ target }) =>
            onChange({ ...question, knockOut: { ...question.knockOut, [side]: target.value } })
          }
        />
      ))}
    </FieldGrid>
  );
}

function YesNoFields({ value: question, onChange }: AnswerFieldsProps): ReactNode {
  const t = useStrings();
  return (
    <FieldGrid>
      <SelectField
        label={t('questions.knockOutAnswer')}
        placeholder={t('questions.noKnockOut')}
        options={YES_NO_VALUES.map((value) => ({ value, label: t(`questions.answer.${value}`) }))}
        value={YES_NO_VALUES.find((value) => question.knockOut.options.includes(value)) ?? ''}
        onChange={({ target }) =>
          onChange({
            ...question,
            knockOut: { ...NO_KNOCK_OUT, options: target.value ? [target.value] : [] },
          })
        }
      />
    </FieldGrid>
  );
}

/** What a question's type adds: its options, and the answers that knock out. */
export function AnswerFields(props: AnswerFieldsProps): ReactNode {
  const { type } = props.value;
  if (hasOptions(type)) return <OptionFields {...props} />;
  if (hasBounds(type)) return <BoundFields {...props} />;
  return type === 'yes_no' && <YesNoFields {...props} />;
}
