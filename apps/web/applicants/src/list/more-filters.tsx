import { LIMITS, MAX_WAITING_DAYS } from '@muster/contracts/plain';
import { DAY_RANGE, dayOf, instantOf } from '@muster/time/day-filters';
import { apiQuery, useQuery } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { useCanHire } from '@muster/web/session';
import {
  Button,
  Checkbox,
  Flex,
  Grid,
  SelectField,
  Stack,
  Text,
  TextField,
  useSourceName,
} from '@muster/web/ui';
import { useId, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useStrings } from './strings';
import { useChosenJob, useFilters } from './use-filters';

export function MoreFilters({ onDone }: { onDone(): void }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const sourceName = useSourceName();
  const [filters, setFilters] = useFilters();
  const job = useChosenJob();
  const tagsId = useId();
  const { register, control, handleSubmit, setValue } = useForm({
    defaultValues: {
      minScore: String(filters.minScore ?? ''),
      maxScore: String(filters.maxScore ?? ''),
      from: filters.from ? dayOf(filters.from, 'from', format.timeZone) : '',
      to: filters.to ? dayOf(filters.to, 'to', format.timeZone) : '',
      tag: filters.tag ?? '',
      source: filters.source ?? '',
      question: filters.question ?? '',
      answer: filters.answer ?? '',
      knockOut: String(filters.knockOut ?? ''),
      waitingDays: String(filters.waitingDays ?? ''),
      unreadable: String(filters.unreadable ?? ''),
    },
  });
  const values = useWatch({ control });
  const canHire = useCanHire();
  const tags = useQuery({
    ...apiQuery('GET /applicants/facets', { query: { tag: values.tag?.trim() ?? '' } }),
    enabled: canHire,
  }).data?.data.tags;
  const known =
    useQuery({ ...apiQuery('GET /applicants/facets', { query: { tag: '' } }), enabled: canHire }).data?.data
      .sources ?? [];
  const sources = [...new Set([filters.source ?? [], known].flat())];
  const questions = job?.screeningQuestions ?? [];
  const question = questions.find(({ id }) => id === values.question);

  const apply = handleSubmit(({ from, to, tag, answer, ...others }) => {
    setFilters({
      ...others,
      tag: tag.trim(),
      answer: answer.trim(),
      from: instantOf(from, 'from', format.timeZone),
      to: instantOf(to, 'to', format.timeZone),
    });
    onDone();
  });

  return (
    <Stack as="form" gap="3" onSubmit={(event) => void apply(event)}>
      <Grid gap="3" templateColumns="repeat(2, minmax(0, 1fr))">
        <TextField type="number" min={0} max={100} label={t('filters.minScore')} {...register('minScore')} />
        <TextField
          type="number"
          min={values.minScore || 0}
          max={100}
          label={t('filters.maxScore')}
          {...register('maxScore')}
        />
        <TextField type="date" {...DAY_RANGE} label={t('filters.from')} {...register('from')} />
        <TextField
          type="date"
          min={values.from || DAY_RANGE.min}
          max={DAY_RANGE.max}
          label={t('filters.to')}
          {...register('to')}
        />
        <TextField
          label={t('filters.tag')}
          list={tagsId}
          autoComplete="off"
          maxLength={LIMITS.tagCharacters}
          {...register('tag')}
        />
        {sources.length > 0 && (
          <SelectField
            label={t('columns.source')}
            placeholder={t('filters.any')}
            options={sources.map((value) => ({ value, label: sourceName(value) }))}
            {...register('source')}
          />
        )}
      </Grid>
      <TextField
        type="number"
        min={1}
        max={MAX_WAITING_DAYS}
        label={t('filters.waitingDays')}
        {...register('waitingDays')}
      />
      <datalist id={tagsId}>
        {tags?.map((tag) => (
          <option key={tag} value={tag} />
        ))}
      </datalist>
      {questions.length > 0 && (
        <SelectField
          label={t('filters.question')}
          placeholder={t('filters.any')}
          options={questions.map(({ id, question: label }) => ({ value: id, label }))}
          {...register('question', { onChange: () => setValue('answer', '') })}
        />
      )}
      {question &&
        (question.options.length > 0 ? (
          <SelectField
            key={question.id}
            label={t('filters.answer')}
            placeholder={t('filters.any')}
            options={question.options.map((label, index) => ({
              value: question.optionValues[index] ?? label,
              label,
            }))}
            {...register('answer')}
          />
        ) : (
          <TextField
            key={question.id}
            type={question.type === 'date' ? 'date' : 'text'}
            label={t('filters.answer')}
            maxLength={200}
            {...register('answer')}
          />
        ))}
      <Checkbox
        label={t('filters.knockOut')}
        checked={values.knockOut === 'true'}
        onChange={(on) => setValue('knockOut', on ? 'true' : '')}
      />
      <Checkbox
        label={t('chips.unreadable.yes')}
        checked={values.unreadable === 'true'}
        onChange={(on) => setValue('unreadable', on ? 'true' : '')}
      />
      <Flex align="center" justify="space-between" gap="3">
        <Text fontSize="xs" color="fg.muted">
          {canHire && !job && t('filters.chooseJob')}
        </Text>
        <Button type="submit" variant="solid">
          {t('filters.apply')}
        </Button>
      </Flex>
    </Stack>
  );
}
