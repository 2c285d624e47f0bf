import {
  ANSWER_PREFIX,
  APPLICANT_STATUSES,
  CONDITION_FIELDS,
  DEFAULT_SOURCE,
  isOrdering,
  operatorsFor,
  questionIdOf,
  takesValue,
  WORKFLOW_LIMITS,
  type Operator,
} from '@muster/contracts/plain';
import { apiQuery, useQuery } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import { useSourceName, useStageName } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useFieldArray, useWatch, type UseFormReturn } from 'react-hook-form';
import { useStrings } from '../strings';
import { useChoices } from '../use-choices';
import { isList } from '../use-words';
import { Input, type Option } from './input';
import { Rows } from './rows';
import type { Values } from './values';

/** Those that can tell applicants apart. Everyone has a status, for one. */
function usefulOperators(field: string, questionType?: string): Operator[] {
  if (field === 'status') return ['equals', 'not_equals'];
  if (['stage', 'job', 'source'].includes(field)) return operatorsFor(field).filter(takesValue);
  if (isList(field) || field === 'location')
    return operatorsFor(field).filter((operator) => !operator.endsWith('equals'));
  const hasOrder = field === 'score' || questionType === 'number' || questionType === 'date';
  return operatorsFor(field).filter((operator) => hasOrder || !isOrdering(operator));
}

function ConditionFields({ form, index }: { form: UseFormReturn<Values>; index: number }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const [stageName, sourceName] = [useStageName(), useSourceName()];
  const { control } = form;
  const path = `trigger.conditions.${index}` as const;
  const [job, field = '', operator = 'equals'] = useWatch({
    control,
    name: ['job', `${path}.field`, `${path}.operator`],
  });
  const { jobs, stages, questions } = useChoices(job || null);
  const { tags = [], sources = [] } = useQuery(apiQuery('GET /applicants/facets')).data?.data ?? {};
  const questionOf = (name: string): (typeof questions)[number] | undefined =>
    questions.find(({ id }) => id === questionIdOf(name));
  const question = questionOf(field);

  const fixed: Record<string, Option[]> = {
    status: APPLICANT_STATUSES.map((value) => ({ value, label: common(`applicantStatus.${value}`) })),
    stage: stages.map((stage) => ({ value: stage.id, label: stageName(stage) })),
    job: jobs.map(({ _id, title }) => ({ value: _id, label: title })),
    source: [...new Set([DEFAULT_SOURCE, ...sources])].map((value) => ({ value, label: sourceName(value) })),
  };
  const answers = question?.options.map((label, at) => ({
    value: question.optionValues[at] ?? label,
    label,
  }));
  const picks = answers?.length ? answers : fixed[field];
  const isPicked = (one: string): boolean => picks !== undefined && one.endsWith('equals');
  const inputType =
    field === 'score' || question?.type === 'number' ? 'number' : question?.type === 'date' ? 'date' : 'text';

  return (
    <>
      <Input
        control={control}
        name={`${path}.field`}
        label={t('editor.field')}
        options={[
          ...CONDITION_FIELDS.map((value) => ({ value, label: t(`fields.${value}`) })),
          ...questions.map(({ id, question }) => ({
            value: ANSWER_PREFIX + id,
            label: t('fields.answer', { question }),
          })),
        ]}
        onChanged={(next) => {
          form.setValue(`${path}.operator`, usefulOperators(next, questionOf(next)?.type)[0] ?? 'equals');
          form.setValue(`${path}.value`, '');
        }}
      />
      <Input
        control={control}
        name={`${path}.operator`}
        label={t('editor.operator')}
        options={[...new Set([...usefulOperators(field, question?.type), operator])].map((value) => ({
          value,
          label: t(`operators.${value}`),
        }))}
        onChanged={(next) => isPicked(next) === isPicked(operator) || form.setValue(`${path}.value`, '')}
      />
      {takesValue(operator) && (
        <Input
          control={control}
          name={`${path}.value`}
          label={t('editor.value')}
          options={isPicked(operator) ? picks : undefined}
          suggestions={field === 'tags' ? tags : undefined}
          range={field === 'score' ? [0, 100] : undefined}
          type={inputType}
          step="any"
          maxLength={200}
        />
      )}
    </>
  );
}

export function Conditions({ form }: { form: UseFormReturn<Values> }): ReactNode {
  const t = useStrings();
  const { fields, append, remove } = useFieldArray({ control: form.control, name: 'trigger.conditions' });
  return (
    <Rows
      title={t('editor.conditions')}
      about={t('editor.aboutConditions')}
      rows={fields.map(({ id }, index) => ({
        id,
        name: t('editor.condition', { number: index + 1 }),
        fields: <ConditionFields form={form} index={index} />,
      }))}
      columns="repeat(3, minmax(0, 1fr))"
      addLabel={t('editor.addCondition')}
      least={0}
      most={WORKFLOW_LIMITS.conditions}
      onAdd={() => append({ field: 'score', operator: 'greater_than', value: '' })}
      onRemove={remove}
    />
  );
}
