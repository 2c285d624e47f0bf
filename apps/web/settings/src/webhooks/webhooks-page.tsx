import type { Webhook } from '@muster/contracts';
import { apiQuery, useQuery } from '@muster/web/api';
import {
  Box,
  Button,
  Card,
  Dialog,
  EmptyState,
  List,
  ListRow,
  Loaded,
  RowLink,
  Stack,
  Text,
  useUrlState,
} from '@muster/web/ui';
import { Plus, Webhook as WebhookIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { FOLLOWED } from './following';
import { SecretNotice } from './secret-notice';
import { useStrings } from './strings';
import { hostOf, WebhookBadge, WebhookDetails } from './webhook-details';
import { WebhookForm } from './webhook-form';

function WebhookList({ webhooks, onAdd }: { webhooks: Webhook[]; onAdd(): void }): ReactNode {
  const t = useStrings();
  const add = (
    <Button variant="solid" onClick={onAdd}>
      <Plus />
      {t('add')}
    </Button>
  );
  return (
    <Card flush title={t('title')} aside={webhooks.length > 0 && add}>
      {webhooks.length === 0 ? (
        <EmptyState icon={<WebhookIcon />} title={t('empty')} description={t('about')}>
          {add}
        </EmptyState>
      ) : (
        <List>
          {webhooks.map((webhook) => (
            <ListRow key={webhook._id}>
              <Box flex="1" minW="0">
                <RowLink to={`?webhook=${webhook._id}`}>{webhook.name}</RowLink>
                <Text truncate textStyle="detail" color="fg.muted">
                  {t('summary', { host: hostOf(webhook), count: webhook.events.length })}
                </Text>
              </Box>
              <WebhookBadge webhook={webhook} />
            </ListRow>
          ))}
        </List>
      )}
    </Card>
  );
}

export function WebhooksPage(): ReactNode {
  const t = useStrings();
  const [params, setParams] = useUrlState();
  const query = useQuery({ ...apiQuery('GET /webhooks'), ...FOLLOWED });
  const [isAdding, setAdding] = useState(false);
  const [secret, setSecret] = useState<string>();

  async function showCreated(webhook: Webhook, newSecret?: string): Promise<void> {
    await query.refetch();
    setAdding(false);
    setParams({ webhook: webhook._id });
    // Slack checks no signature.
    if (webhook.format === 'standard') setSecret(newSecret);
  }

  return (
    <Stack gap="4">
      {secret && <SecretNotice secret={secret} onDone={() => setSecret(undefined)} />}
      <Loaded query={query} failure={t('loadFailed')}>
        {({ data: webhooks }) => {
          const open = webhooks.find(({ _id }) => _id === params.get('webhook'));
          return open ? (
            <WebhookDetails key={open._id} webhook={open} onChange={query.refetch} onSecret={setSecret} />
          ) : (
            <WebhookList webhooks={webhooks} onAdd={() => setAdding(true)} />
          );
        }}
      </Loaded>
      <Dialog wide open={isAdding} onClose={() => setAdding(false)} title={t('add')}>
        <WebhookForm onSaved={showCreated} />
      </Dialog>
    </Stack>
  );
}
