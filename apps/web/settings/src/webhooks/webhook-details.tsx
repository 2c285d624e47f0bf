import type { Webhook } from '@muster/contracts';
import { WEBHOOK_LIMITS } from '@muster/contracts/plain';
import { api } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import {
  ActionButton,
  Badge,
  BadgeList,
  Button,
  Card,
  ConfirmDialog,
  Dialog,
  Facts,
  Flex,
  LinkButton,
  Notice,
  Stack,
} from '@muster/web/ui';
import { ArrowLeft, KeyRound, Pencil, Power, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { DeliveryLog } from './delivery-log';
import { RotateForm } from './rotate-form';
import { useStrings } from './strings';
import { WebhookForm } from './webhook-form';

/** The rest of the address may be a secret. */
export const hostOf = ({ url }: Webhook): string => (URL.canParse(url) ? new URL(url).host : '');

const TONES = { on: 'success', failing: 'warning', off: 'neutral', gone: 'error' } as const;

export function WebhookBadge({ webhook: { state, failingSince } }: { webhook: Webhook }): ReactNode {
  const t = useStrings();
  const shown = state === 'on' && failingSince ? 'failing' : state;
  return <Badge tone={TONES[shown]}>{t(`states.${shown}`)}</Badge>;
}

interface WebhookDetailsProps {
  webhook: Webhook;
  onChange(): Promise<unknown>;
  onSecret(secret: string): void;
}

export function WebhookDetails({ webhook, onChange, onSecret }: WebhookDetailsProps): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const [dialog, setDialog] = useState<'edit' | 'rotate' | 'delete'>();
  const close = (): void => setDialog(undefined);
  const params = { webhookId: webhook._id };
  const { name, state, failingSince, oldSecretUntil } = webhook;
  const switchOver = (): Promise<unknown> =>
    api('PUT /webhooks/:webhookId', { params, body: { state: state === 'on' ? 'off' : 'on' } }).then(
      onChange,
    );

  function showSecret(secret: string): void {
    close();
    onSecret(secret);
    void onChange();
  }

  return (
    <Stack gap="4">
      <LinkButton to="/settings/webhooks" variant="ghost" alignSelf="start" px="2" ms="-2" my="-2">
        <ArrowLeft />
        {t('back')}
      </LinkButton>
      <Card title={name} aside={<WebhookBadge webhook={webhook} />}>
        <Stack gap="4">
          {state === 'gone' && <Notice tone="error">{t('notices.gone')}</Notice>}
          {state === 'on' && failingSince && (
            <Notice tone="warning">{t('notices.failing', { since: format.dateTime(failingSince) })}</Notice>
          )}
          {oldSecretUntil && (
            <Notice tone="neutral">
              {t('notices.oldSecret', { until: format.dateTime(oldSecretUntil) })}
            </Notice>
          )}
          <Facts
            facts={[
              { label: t('host'), value: hostOf(webhook) },
              { label: t('form.format'), value: t(`formats.${webhook.format}.name`) },
              {
                label: t('form.events'),
                value: <BadgeList items={webhook.events.map((event) => t(`events.${event}`))} />,
              },
            ]}
          />
          <Flex gap="2" wrap="wrap">
            <Button onClick={() => setDialog('edit')}>
              <Pencil />
              {t('edit')}
            </Button>
            <ActionButton run={switchOver} failure={t('saveFailed')}>
              <Power />
              {t(state === 'on' ? 'switchOff' : 'switchOn')}
            </ActionButton>
            {webhook.format === 'standard' && (
              <Button onClick={() => setDialog('rotate')}>
                <KeyRound />
                {t('rotate.title')}
              </Button>
            )}
            <Button variant="danger" ms={{ sm: 'auto' }} onClick={() => setDialog('delete')}>
              <Trash2 />
              {t('delete.action')}
            </Button>
          </Flex>
        </Stack>
      </Card>
      <DeliveryLog webhook={webhook} />

      <Dialog wide open={dialog === 'edit'} onClose={close} title={t('editTitle')}>
        <WebhookForm webhook={webhook} onSaved={() => onChange().then(close)} />
      </Dialog>
      <Dialog
        open={dialog === 'rotate'}
        onClose={close}
        title={t('rotate.title')}
        description={t('rotate.about', { hours: WEBHOOK_LIMITS.oldSecretHours })}
      >
        <RotateForm webhookId={webhook._id} onSecret={showSecret} />
      </Dialog>
      <ConfirmDialog
        open={dialog === 'delete'}
        title={t('delete.title', { name })}
        description={t('delete.about')}
        action={t('delete.action')}
        failure={t('delete.failed')}
        onConfirm={async () => void (await api('DELETE /webhooks/:webhookId', { params }).then(onChange))}
        onClose={close}
      />
    </Stack>
  );
}
