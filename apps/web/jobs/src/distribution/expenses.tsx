import type { Expense, Job } from '@muster/contracts';
import {
  api,
  apiPages,
  apiQuery,
  exporterOf,
  refreshAfter,
  useInfiniteQuery,
  useMutation,
  useQuery,
} from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import {
  Badge,
  Box,
  Button,
  Card,
  Dialog,
  ExportMenu,
  Flex,
  IconButton,
  List,
  ListRow,
  Loaded,
  LoadMore,
  RowsSkeleton,
  Text,
  toast,
  useErrorMessage,
  useSourceName,
} from '@muster/web/ui';
import { Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useDollars } from './dollars';
import { ExpenseForm } from './expense-form';
import { useStrings } from './strings';

function ExpenseRow({ expense, board }: { expense: Expense; board: string }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const amount = useDollars()(expense.amount);
  const messageOf = useErrorMessage();
  const { mutate } = useMutation({
    mutationFn: async (isUndo: boolean) =>
      isUndo
        ? api('POST /job-distribution/expenses', { body: expense })
        : api('DELETE /job-distribution/expenses/:expenseId', { params: { expenseId: expense._id } }),
    onError: (error) => void toast.error(messageOf(error, t('boards.saveFailed'))),
    onSuccess: (_answer, isUndo) => {
      refreshAfter('job.boards-changed');
      if (!isUndo) toast.success(t('expenses.removed'), { label: t('undo'), onClick: () => mutate(true) });
    },
  });

  return (
    <ListRow gap="3" py="2">
      <Box flex="1" minW="0" overflowWrap="anywhere">
        <Text fontWeight="medium">{board}</Text>
        <Text textStyle="detail" color="fg.muted">
          {[format.longDate(expense.date), expense.jobTitle ?? t('results.allJobs'), expense.note]
            .filter(Boolean)
            .join(' · ')}
        </Text>
      </Box>
      <Text fontVariantNumeric="tabular-nums">{amount}</Text>
      {expense.reportedBy === 'provider' ? (
        <Badge>{t('expenses.reported')}</Badge>
      ) : (
        <IconButton
          variant="ghost"
          label={t('expenses.removeOne', { amount, board })}
          onClick={() => mutate(false)}
        >
          <Trash2 />
        </IconButton>
      )}
    </ListRow>
  );
}

export function Expenses({ jobs, jobId }: { jobs: Job[]; jobId?: string }): ReactNode {
  const t = useStrings();
  const sourceName = useSourceName();
  const expenses = useInfiniteQuery(apiPages('GET /job-distribution/expenses', { query: { jobId } }));
  const boards = useQuery(apiQuery('GET /job-distribution/boards')).data?.data ?? [];
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);
  const nameOf = ({ board }: Expense): string =>
    boards.find(({ id }) => id === board)?.name ?? sourceName(board);

  const actions = (
    <Flex gap="2" wrap="wrap">
      <ExportMenu iconOnly save={exporterOf('GET /exports/expenses', { jobId })} />
      <Button onClick={() => setIsOpen(true)}>
        <Plus />
        {t('expenses.add')}
      </Button>
    </Flex>
  );
  return (
    <Card flush title={t('expenses.title')} aside={actions}>
      <Loaded query={expenses} failure={t('results.failed')} skeleton={<RowsSkeleton rows={2} />}>
        {({ rows }) =>
          rows.length === 0 ? (
            <Text p="4" color="fg.muted">
              {t('expenses.none')}
            </Text>
          ) : (
            <>
              <List>
                {rows.map((expense) => (
                  <ExpenseRow key={expense._id} expense={expense} board={nameOf(expense)} />
                ))}
              </List>
              <LoadMore query={expenses} failure={t('results.failed')} />
            </>
          )
        }
      </Loaded>
      <Dialog open={isOpen} onClose={close} title={t('expenses.add')}>
        <ExpenseForm boards={boards} jobs={jobs} jobId={jobId} onSaved={close} />
      </Dialog>
    </Card>
  );
}
