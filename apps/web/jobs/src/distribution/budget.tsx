import { api, apiQuery, queryClient, refreshAfter, useQuery } from '@muster/web/api';
import { useIsAdmin } from '@muster/web/session';
import {
  Button,
  Card,
  Dialog,
  DialogActions,
  Form,
  Loaded,
  Notice,
  RowsSkeleton,
  Stack,
  TextField,
} from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { FigureRow } from '../analytics/figures';
import { AMOUNT_FIELD, useDollars } from './dollars';
import { useStrings } from './strings';

const OVERVIEW = apiQuery('GET /job-distribution/analytics/overview');

function BudgetForm({ current, onSaved }: { current: number; onSaved(): void }): ReactNode {
  const t = useStrings();
  const form = useForm({ defaultValues: { monthlyBudget: current ? String(current) : '' } });
  const { errors, isSubmitting } = form.formState;

  async function save({ monthlyBudget }: { monthlyBudget: string }): Promise<void> {
    const body = { monthlyBudget: Number(monthlyBudget) };
    queryClient.setQueryData(OVERVIEW.queryKey, await api('PUT /job-distribution/budget', { body }));
    refreshAfter('job.boards-changed');
    onSaved();
  }

  return (
    <Form form={form} onSubmit={save} failure={t('boards.saveFailed')}>
      <TextField
        label={t('budget.field')}
        hint={t('budget.hint')}
        error={errors.monthlyBudget}
        {...AMOUNT_FIELD}
        {...form.register('monthlyBudget')}
      />
      <DialogActions>
        <Button type="submit" variant="solid" busy={isSubmitting}>
          {t('save')}
        </Button>
      </DialogActions>
    </Form>
  );
}

export function Budget(): ReactNode {
  const t = useStrings();
  const dollars = useDollars();
  const isAdmin = useIsAdmin();
  const overview = useQuery(OVERVIEW);
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);
  const change = isAdmin && <Button onClick={() => setIsOpen(true)}>{t('budget.set')}</Button>;

  return (
    <Card title={t('budget.title')} aside={change}>
      <Loaded query={overview} failure={t('results.failed')} skeleton={<RowsSkeleton rows={1} />}>
        {({ data: { totalSpend, monthSpend, monthlyBudget } }) => (
          <Stack gap="3">
            <FigureRow
              figures={[
                { label: t('budget.month'), value: dollars(monthSpend) },
                {
                  label: t('budget.monthly'),
                  value: monthlyBudget ? dollars(monthlyBudget) : t('budget.none'),
                },
                { label: t('budget.total'), value: dollars(totalSpend) },
              ]}
            />
            {monthlyBudget > 0 && monthSpend > monthlyBudget && (
              <Notice tone="warning">
                {t('budget.over', { amount: dollars(monthSpend - monthlyBudget) })}
              </Notice>
            )}
            <Dialog open={isOpen} onClose={close} title={t('budget.set')}>
              <BudgetForm current={monthlyBudget} onSaved={close} />
            </Dialog>
          </Stack>
        )}
      </Loaded>
    </Card>
  );
}
