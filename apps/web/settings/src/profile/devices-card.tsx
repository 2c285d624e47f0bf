import type { SignedInDevice } from '@muster/contracts';
import { api, apiQuery, useQuery } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { signOut } from '@muster/web/session';
import { ActionButton, Badge, Box, Card, Flex, List, ListRow, Loaded, Text } from '@muster/web/ui';
import { Monitor, Smartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

export const devicesQuery = apiQuery('GET /auth/sessions');

function DeviceRow({ device, onRevoked }: { device: SignedInDevice; onRevoked(): unknown }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const { _id: sessionId, browser, system, address, lastSeenAt, current } = device;
  const name = browser && system ? t('devices.name', device) : browser || system || t('devices.unknown');
  const revoke = (): Promise<unknown> =>
    api('DELETE /auth/sessions/:sessionId', { params: { sessionId } }).finally(onRevoked);

  return (
    <ListRow>
      <Box color="fg.muted">{/iOS|Android/.test(system) ? <Smartphone /> : <Monitor />}</Box>
      <Box flex="1" minW="0">
        <Flex align="center" wrap="wrap" columnGap="2">
          <Text fontWeight="medium">{name}</Text>
          {current && <Badge tone="info">{t('devices.current')}</Badge>}
        </Flex>
        <Text textStyle="detail" color="fg.muted">
          {t('devices.seen', { address, time: format.dateTime(lastSeenAt) })}
        </Text>
      </Box>
      <ActionButton
        run={current ? signOut : revoke}
        success={current ? undefined : t('devices.revoked')}
        failure={t('devices.revokeFailed')}
      >
        {t('devices.revoke')}
      </ActionButton>
    </ListRow>
  );
}

export function DevicesCard(): ReactNode {
  const t = useStrings();
  const query = useQuery({ ...devicesQuery, staleTime: 0 });
  return (
    <Card flush title={t('devices.title')}>
      <Loaded query={query} failure={t('devices.loadFailed')}>
        {({ data: devices }) => (
          <List>
            {devices.map((device) => (
              <DeviceRow key={device._id} device={device} onRevoked={() => query.refetch()} />
            ))}
          </List>
        )}
      </Loaded>
    </Card>
  );
}
