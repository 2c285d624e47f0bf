import type { Message } from '@muster/contracts';
import type { MessageStatus } from '@muster/contracts/plain';
import { api } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { Button, Flex, Notice, Text, toast } from '@muster/web/ui';
import { Ban, Check, CircleAlert, Clock, LoaderCircle, Pause, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useChange } from '../queries';
import { useStrings } from '../strings';
import { useMoment } from '../use-moment';

const ICONS: Record<Exclude<MessageStatus, 'received'>, LucideIcon> = {
  scheduled: Clock,
  held: Pause,
  queued: LoaderCircle,
  sent: Check,
  failed: CircleAlert,
  bounced: CircleAlert,
  cancelled: Ban,
};

const isUndelivered = ({ status }: Message): boolean => status === 'failed' || status === 'bounced';

export function DeliveryStatus({ message }: { message: Message }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const { status, sentAt, address, problem } = message;
  if (status === 'received') return null;
  const Icon = ICONS[status];
  // Dismissing a failure cancels the mail, and leaves its problem in place.
  const isDismissed = status === 'cancelled' && problem && !['called-off', 'outdated'].includes(problem.code);
  return (
    <Flex
      as="span"
      align="center"
      gap="1"
      color={isUndelivered(message) ? 'fg.error' : undefined}
      title={
        status === 'sent' && sentAt
          ? t('mail.accepted', { address, when: format.dateTime(sentAt) })
          : undefined
      }
      _icon={{ boxSize: '3.5!' }}
    >
      <Icon />
      {t(isDismissed ? 'status.dismissed' : `status.${status}`)}
    </Flex>
  );
}

/** Why a mail has not arrived, and what can be done about it. */
export function DeliveryNotice({ message }: { message: Message }): ReactNode {
  const t = useStrings();
  const moment = useMoment();
  const { change, isBusy } = useChange();
  const { _id: messageId, status, problem, sendAt, mailingId, address } = message;
  const why = problem
    ? t(`problems.${problem.code}`, { address })
    : status === 'scheduled' && sendAt && t('later.chosen', { when: moment(sendAt) });
  if (!why) return null;
  if (status === 'cancelled' || status === 'sent')
    return (
      status === 'cancelled' &&
      problem?.code !== 'called-off' && (
        <Text fontSize="xs" color="fg.muted">
          {why}
        </Text>
      )
    );

  const action = (label: string, send: () => Promise<unknown>): ReactNode => (
    <Button onClick={() => isBusy || change(send)}>{label}</Button>
  );
  const cancel = (): Promise<unknown> => api('DELETE /messages/:messageId', { params: { messageId } });
  const actions = isUndelivered(message) ? (
    <>
      {action(t('mail.resend'), () => api('POST /messages/:messageId/resend', { params: { messageId } }))}
      {action(t('mail.dismiss'), cancel)}
    </>
  ) : (
    <>
      {action(t('mail.cancel'), cancel)}
      {mailingId &&
        action(t('mailing.cancel'), () =>
          api('DELETE /mailings/:mailingId', { params: { mailingId } }).then(() =>
            toast.success(t('mailing.cancelled')),
          ),
        )}
    </>
  );
  return (
    <Notice
      tone={isUndelivered(message) ? 'error' : problem ? 'warning' : 'neutral'}
      actions={actions}
      maxW="full"
      w="xl"
      alignItems={{ md: 'center' }}
      py="2"
    >
      {why}
      {problem?.detail && (
        <Text fontFamily="mono" fontSize="xs" color="fg.muted" overflowWrap="anywhere">
          {problem.detail}
        </Text>
      )}
    </Notice>
  );
}
