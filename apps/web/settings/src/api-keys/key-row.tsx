import type { ApiKey } from '@muster/contracts';
import { api, refreshAfter } from '@muster/web/api';
import { useCommonStrings, useFormat } from '@muster/web/i18n';
import { Badge, Box, Button, ConfirmDialog, Flex, ListRow, Text, toast, useNow } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { useStrings } from './strings';

export function KeyRow({ apiKey }: { apiKey: ApiKey }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const format = useFormat();
  const now = new Date(useNow());
  const [revoking, setRevoking] = useState(false);
  const { _id: apiKeyId, name, role, ending, createdBy, createdAt, expiresAt, lastUsedAt } = apiKey;
  const isExpired = expiresAt !== null && new Date(expiresAt) <= now;
  const life = [
    lastUsedAt ? t('list.used', { time: format.dateTime(lastUsedAt) }) : t('list.unused'),
    expiresAt
      ? t(isExpired ? 'list.expiredOn' : 'list.expires', { date: format.date(expiresAt) })
      : t('list.lasting'),
  ].join(' · ');

  async function revoke(): Promise<void> {
    await api('DELETE /api-keys/:apiKeyId', { params: { apiKeyId } });
    refreshAfter('team.changed');
    toast.success(t('revoke.done'));
  }

  return (
    <ListRow flexWrap="wrap" rowGap="2">
      <Box flex="1 1 16rem" minW="0">
        <Flex align="center" wrap="wrap" columnGap="2">
          <Text fontWeight="medium" minW="0">
            {name}
          </Text>
          <Badge>{common(`roles.${role}`)}</Badge>
          {isExpired && <Badge tone="warning">{t('list.expired')}</Badge>}
        </Flex>
        <Box textStyle="detail" color="fg.muted">
          <Text>{t('list.origin', { ending, name: createdBy.name, date: format.date(createdAt) })}</Text>
          <Text>{life}</Text>
        </Box>
      </Box>
      <Button aria-label={t('revoke.label', { name })} onClick={() => setRevoking(true)}>
        {t('revoke.action')}
      </Button>
      <ConfirmDialog
        open={revoking}
        onClose={() => setRevoking(false)}
        title={t('revoke.question', { name })}
        description={t('revoke.consequences')}
        action={t('revoke.action')}
        failure={t('revoke.failed')}
        onConfirm={revoke}
      />
    </ListRow>
  );
}
