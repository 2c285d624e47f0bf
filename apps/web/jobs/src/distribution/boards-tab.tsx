import type { JobBoard } from '@muster/contracts';
import { api, refreshAfter } from '@muster/web/api';
import {
  Button,
  Card,
  Flex,
  Form,
  isFilled,
  List,
  ReachNotice,
  Stack,
  TextField,
  toast,
} from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { BoardRow } from './board-row';
import { useKeepsBoards } from './roles';
import { useStrings } from './strings';

function AddSite(): ReactNode {
  const t = useStrings();
  const form = useForm({ defaultValues: { name: '' } });
  const { errors, isSubmitting } = form.formState;

  async function add(body: { name: string }): Promise<void> {
    const { data } = await api('POST /job-distribution/boards', { body });
    form.reset();
    refreshAfter('job.boards-changed');
    toast.success(t('boards.added', { board: data.name }));
  }

  return (
    <Card title={t('boards.addTitle')}>
      <Form form={form} onSubmit={add} failure={t('boards.saveFailed')}>
        <Flex align="start" gap="2" maxW="xl">
          <TextField
            label={t('boards.siteName')}
            hint={t('boards.addHint')}
            maxLength={50}
            error={errors.name}
            {...form.register('name', { validate: isFilled(t('boards.nameRequired')) })}
          />
          <Button type="submit" size="md" mt="26px" busy={isSubmitting}>
            {t('boards.add')}
          </Button>
        </Flex>
      </Form>
    </Card>
  );
}

export function BoardsTab({ boards }: { boards: JobBoard[] }): ReactNode {
  const t = useStrings();
  const keepsBoards = useKeepsBoards();
  return (
    <Stack gap="4">
      <ReachNotice link>{t('local')}</ReachNotice>
      <Card flush title={t('boards.title')}>
        <List>
          {boards.map((board) => (
            <BoardRow key={board.id} board={board} />
          ))}
        </List>
      </Card>
      {keepsBoards && <AddSite />}
    </Stack>
  );
}
