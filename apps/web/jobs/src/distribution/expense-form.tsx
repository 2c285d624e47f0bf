import type { Job, JobBoard } from '@muster/contracts';
import { api, refreshAfter } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { Button, DialogActions, FieldGrid, Form, SelectField, TextField } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { AMOUNT_FIELD } from './dollars';
import { useStrings } from './strings';

interface ExpenseFormProps {
  boards: JobBoard[];
  jobs: Job[];
  jobId?: string;
  onSaved(): void;
}

export function ExpenseForm({ boards, jobs, jobId = '', onSaved }: ExpenseFormProps): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const defaultValues = { board: '', jobId, amount: '', date: format.calendarDate(new Date()), note: '' };
  const form = useForm({ defaultValues });
  const { errors, isSubmitting } = form.formState;

  async function save({ amount, ...fields }: typeof defaultValues): Promise<void> {
    await api('POST /job-distribution/expenses', { body: { ...fields, amount: Number(amount) } });
    refreshAfter('job.boards-changed');
    onSaved();
  }

  return (
    <Form form={form} onSubmit={save} failure={t('boards.saveFailed')}>
      <SelectField
        required
        label={t('results.board')}
        placeholder={t('expenses.chooseBoard')}
        options={boards.map(({ id, name }) => ({ value: id, label: name }))}
        error={errors.board}
        {...form.register('board', { required: t('expenses.chooseBoard') })}
      />
      <SelectField
        label={t('postings.job')}
        placeholder={t('results.allJobs')}
        options={jobs.map(({ _id, title }) => ({ value: _id, label: title }))}
        error={errors.jobId}
        {...form.register('jobId')}
      />
      <FieldGrid>
        <TextField
          required
          label={t('expenses.amountField')}
          error={errors.amount}
          {...AMOUNT_FIELD}
          {...form.register('amount', {
            validate: (text) => Number(text) >= 0.01 || t('expenses.amountRequired'),
          })}
        />
        <TextField type="date" label={t('expenses.date')} error={errors.date} {...form.register('date')} />
      </FieldGrid>
      <TextField label={t('expenses.note')} maxLength={200} error={errors.note} {...form.register('note')} />
      <DialogActions>
        <Button type="submit" variant="solid" busy={isSubmitting}>
          {t('save')}
        </Button>
      </DialogActions>
    </Form>
  );
}
