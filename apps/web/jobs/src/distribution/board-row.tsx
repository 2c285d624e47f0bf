import type { JobBoard } from '@muster/contracts';
import { api, refreshAfter, useMutation } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { useIsAdmin } from '@muster/web/session';
import {
  Badge,
  Box,
  Button,
  chakra,
  CopyLink,
  Flex,
  Form,
  ListRow,
  Stack,
  Text,
  TextField,
  toast,
  useErrorMessage,
} from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useKeepsBoards } from './roles';
import { SettingsLink } from './settings-link';
import { useStrings } from './strings';

const IN_SETTINGS = ['connect-instead', 'enter-credentials'];

function AccountForm({ board: { id, name, accountId = '' } }: { board: JobBoard }): ReactNode {
  const t = useStrings();
  const form = useForm({ defaultValues: { accountId } });
  const { errors, isSubmitting } = form.formState;

  async function save(body: { accountId: string }): Promise<void> {
    await api('PUT /job-distribution/boards/:board', { params: { board: id }, body });
    refreshAfter('job.boards-changed');
    toast.success(t('boards.accountSaved'));
  }

  return (
    <Form form={form} onSubmit={save} failure={t('boards.saveFailed')}>
      <Flex align="start" gap="2" maxW="sm">
        <TextField
          label={t('boards.account', { board: name })}
          inputMode="numeric"
          maxLength={20}
          error={errors.accountId}
          {...form.register('accountId', {
            pattern: { value: /^\s*(\d+\s*)?$/, message: t('boards.accountFormat') },
          })}
        />
        <Button type="submit" size="md" mt="26px" busy={isSubmitting}>
          {t('save')}
        </Button>
      </Flex>
    </Form>
  );
}

function RemoveButton({ board: { id, name } }: { board: JobBoard }): ReactNode {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const { mutate } = useMutation({
    mutationFn: async (isUndo: boolean) =>
      isUndo
        ? api('POST /job-distribution/boards', { body: { name } })
        : api('DELETE /job-distribution/boards/:board', { params: { board: id } }),
    onError: (error) => void toast.error(messageOf(error, t('boards.saveFailed'))),
    onSuccess: (_answer, isUndo) => {
      refreshAfter('job.boards-changed');
      if (!isUndo)
        toast.success(t('boards.removed', { board: name }), {
          label: t('undo'),
          onClick: () => mutate(true),
        });
    },
  });
  return (
    <Button variant="ghost" aria-label={t('boards.removeOne', { board: name })} onClick={() => mutate(false)}>
      {t('remove')}
    </Button>
  );
}

function FeedAddress({ board, url }: { board: JobBoard; url: string }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const { name, lastFetchedAt, lastFetchedBy } = board;
  return (
    <Stack gap="1.5">
      <CopyLink label={t('boards.feed', { board: name })} url={url} opens={`${url}?preview`} />
      <Text fontSize="xs" color="fg.muted" overflowWrap="anywhere">
        {lastFetchedAt
          ? t('boards.fetched', {
              time: format.dateTime(lastFetchedAt),
              reader: lastFetchedBy || t('boards.unnamed'),
            })
          : t('boards.neverFetched')}
      </Text>
    </Stack>
  );
}

export function BoardRow({ board }: { board: JobBoard }): ReactNode {
  const t = useStrings();
  const isAdmin = useIsAdmin();
  const keepsBoards = useKeepsBoards();
  const { name, kind, steps, feedUrl } = board;
  const owed = steps.filter((step) => !(board.isConnected && step === 'enter-credentials'));
  return (
    <ListRow align="start" wrap="wrap" columnGap="6" rowGap="2" py="3.5" _hover={{ bg: 'transparent' }}>
      <Stack flex="0 0 12rem" gap="1.5" align="start" minW="0">
        <Text as="h3" fontWeight="medium" overflowWrap="anywhere">
          {name}
        </Text>
        <Flex gap="1.5" wrap="wrap">
          <Badge>{t(`kind.${kind}`)}</Badge>
          {board.isConnected && <Badge tone="success">{t('boards.connected')}</Badge>}
          {!board.isAvailable && <Badge tone="warning">{t('boards.notConfigured')}</Badge>}
        </Flex>
      </Stack>
      <Stack flex="1 1 20rem" gap="3" minW="0">
        <Box
          as="ul"
          textStyle="detail"
          color="fg.muted"
          listStyleType={owed.length > 1 ? 'disc' : 'none'}
          ps={owed.length > 1 ? '4' : '0'}
        >
          {owed.map((step) => (
            <chakra.li key={step}>
              {t(`steps.${step}`, { board: name })}{' '}
              {IN_SETTINGS.includes(step) && <SettingsLink board={board.id} />}
            </chakra.li>
          ))}
        </Box>
        {isAdmin && steps.includes('enter-account-id') && <AccountForm board={board} />}
        {feedUrl && <FeedAddress board={board} url={feedUrl} />}
      </Stack>
      {board.isOwn && keepsBoards && <RemoveButton board={board} />}
    </ListRow>
  );
}
