import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import type { TrayItem } from '@muster/contracts';
import { api, apiPages, keepPreviousData, useInfiniteQuery, type Rows } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import {
  Button,
  Dialog,
  DialogActions,
  EmptyState,
  IconButton,
  List,
  Loaded,
  LoadMore,
  Notice,
  Stack,
  Text,
  toast,
  useUrlState,
} from '@muster/web/ui';
import { Inbox, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ChooseApplicant } from './choose-applicant';
import { ListEntry } from './list-entry';
import { PaneHeader } from './pane-header';
import { ADDRESS_REFRESH_MS, useChange } from './queries';
import { useStrings } from './strings';
import { MailBody } from './thread/mail-body';

const useTray = (search: string, enabled = true): UseInfiniteQueryResult<Rows<TrayItem>> =>
  useInfiniteQuery({
    ...apiPages('GET /mail/tray', { query: { search } }),
    refetchInterval: ADDRESS_REFRESH_MS,
    placeholderData: keepPreviousData,
    enabled,
  });

export function useTrayItem(id: string | null, search: string, enabled: boolean): TrayItem | undefined {
  const rows = useTray(search, enabled).data?.rows;
  return enabled ? rows?.find(({ _id }) => _id === id) : undefined;
}

export function TrayList({ search }: { search: string }): ReactNode {
  const t = useStrings();
  const tray = useTray(search);
  return (
    <Loaded query={tray} failure={t('tray.failed')}>
      {({ rows }) =>
        rows.length === 0 ? (
          <EmptyState
            icon={<Inbox />}
            title={t(search ? 'tray.noMatch' : 'tray.empty')}
            description={t('tray.emptyAdvice')}
          />
        ) : (
          <>
            <List aria-label={t('views.tray')}>
              {rows.map(({ _id, senderName, address, createdAt, subject, text }) => (
                <ListEntry
                  key={_id}
                  opens={['mail', _id]}
                  name={senderName || address}
                  at={createdAt}
                  detail={subject || t('mail.noSubject')}
                  preview={text.slice(0, 140)}
                />
              ))}
            </List>
            {tray.hasNextPage && <LoadMore query={tray} failure={t('tray.failed')} />}
          </>
        )
      }
    </Loaded>
  );
}

export function TrayPane({ item, onClose }: { item: TrayItem; onClose(): void }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const [, setParams] = useUrlState();
  const { change, isBusy } = useChange('message.tray-changed');
  const [asking, setAsking] = useState<'whose' | 'deletion'>();
  const params = { itemId: item._id };

  async function file(applicantId: string): Promise<void> {
    await api('POST /mail/tray/:itemId/file', { params, body: { applicantId } });
    setParams({ view: undefined, mail: undefined, applicant: applicantId });
  }
  async function remove(): Promise<void> {
    await api('DELETE /mail/tray/:itemId', { params });
    toast.success(t('tray.deleted'));
    onClose();
  }

  return (
    <>
      <PaneHeader
        title={item.senderName || item.address}
        subtitle={`${item.address} · ${format.dateTime(item.createdAt)}`}
        onBack={onClose}
      >
        <IconButton label={t('tray.delete')} aria-haspopup="dialog" onClick={() => setAsking('deletion')}>
          <Trash2 />
        </IconButton>
      </PaneHeader>
      <Stack gap="4" p={{ base: '3', md: '5' }} overflowY="auto">
        <Notice
          tone="neutral"
          actions={
            <Button variant="solid" aria-haspopup="dialog" onClick={() => setAsking('whose')}>
              {t('tray.file')}
            </Button>
          }
        >
          {t(`tray.reasons.${item.reason}`)}
        </Notice>
        <Text fontWeight="semibold" dir="auto">
          {item.subject || t('mail.noSubject')}
        </Text>
        <MailBody mail={item} />
      </Stack>
      <ChooseApplicant
        open={asking === 'whose'}
        title={t('tray.file')}
        confirm={t('tray.fileConfirm')}
        isBusy={isBusy}
        onChoose={(applicantId) => change(() => file(applicantId))}
        onClose={() => setAsking(undefined)}
      />
      <Dialog
        open={asking === 'deletion'}
        onClose={() => setAsking(undefined)}
        title={t('tray.deleteTitle')}
        description={t('tray.deleteText')}
      >
        <DialogActions>
          <Button variant="danger" busy={isBusy} onClick={() => change(remove)}>
            {t('tray.delete')}
          </Button>
        </DialogActions>
      </Dialog>
    </>
  );
}
