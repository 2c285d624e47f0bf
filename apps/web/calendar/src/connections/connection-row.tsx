import { api, refreshAfter, useMutation } from '@muster/web/api';
import { useFormat, useServerWords } from '@muster/web/i18n';
import {
  Badge,
  Box,
  Button,
  Dialog,
  Flex,
  ListRow,
  Notice,
  Text,
  toast,
  useErrorMessage,
} from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { ConfirmButton } from './confirm-button';
import type { Connection } from './connection';
import { EditForm } from './edit-form';
import { useStrings } from './strings';

function Actions({ connection }: { connection: Connection }): ReactNode {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const [isEditing, setEditing] = useState(false);
  const close = (): void => setEditing(false);
  const { _id: connectionId, name } = connection;
  const params = { connectionId };
  const check = useMutation({
    mutationFn: () => api('POST /interviews/me/calendars/:connectionId/check', { params }),
    onSuccess: ({ data }) => {
      refreshAfter('interview.availability-saved');
      if (data.failure) toast.error(t('calendars.stillFailing', { name }));
      else toast.success(t('calendars.checked', { name }));
    },
    onError: (error) => void toast.error(messageOf(error, t('calendars.stillFailing', { name }))),
  });

  return (
    <Flex role="group" aria-label={name} gap="2" wrap="wrap">
      <Button busy={check.isPending} onClick={() => check.mutate()}>
        {t('calendars.check')}
      </Button>
      <Button aria-haspopup="dialog" onClick={() => setEditing(true)}>
        {t('calendars.edit')}
      </Button>
      <ConfirmButton
        label={t('calendars.disconnect')}
        title={t('calendars.disconnectTitle', { name })}
        warning={t('calendars.disconnectWarning')}
        action={() => api('DELETE /interviews/me/calendars/:connectionId', { params })}
      />
      <Dialog open={isEditing} title={t('calendars.editTitle', { name })} onClose={close}>
        <EditForm connection={connection} onDone={close} />
      </Dialog>
    </Flex>
  );
}

export function ConnectionRow({ connection }: { connection: Connection }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const words = useServerWords();
  const { kind, name, host, username, calendars, readAt, failure } = connection;
  const names = calendars.flatMap((calendar) => (calendar.isIgnored ? [] : calendar.name)).join(', ');

  return (
    <ListRow direction="column" align="stretch" py="3" overflowWrap="anywhere">
      <Box textStyle="detail" color="fg.muted">
        <Flex justify="space-between" align="start" gap="3">
          <Text as="h3" fontWeight="medium" color="fg">
            {name}
          </Text>
          <Badge tone={failure ? 'warning' : 'success'}>
            {t(failure ? 'calendars.unreadable' : 'calendars.connected')}
          </Badge>
        </Flex>
        <Text>{[t(`kinds.${kind}`), username, host].filter(Boolean).join(' · ')}</Text>
        {kind === 'caldav' && (
          <Text>{names ? t('calendars.counted', { names }) : t('calendars.noneCounted')}</Text>
        )}
        <Text>{t('calendars.readAt', { time: format.dateTime(readAt) })}</Text>
      </Box>
      {failure && (
        <Notice tone="warning">
          <Text fontWeight="medium">
            {words.error(failure)}
            {failure.detail && ` (${failure.detail})`}
          </Text>
          <Text>{t('calendars.meanwhile')}</Text>
        </Notice>
      )}
      <Actions connection={connection} />
    </ListRow>
  );
}
