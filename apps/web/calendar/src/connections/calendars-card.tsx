import { apiQuery, useQuery } from '@muster/web/api';
import { Button, Card, Dialog, Flex, List, Loaded, RowsSkeleton, Stack, Text } from '@muster/web/ui';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ConnectForm } from './connect-form';
import { ConnectionRow } from './connection-row';
import { useStrings } from './strings';

export function CalendarsCard(): ReactNode {
  const t = useStrings();
  const query = useQuery(apiQuery('GET /interviews/me/calendars'));
  const [isConnecting, setConnecting] = useState(false);
  const close = (): void => setConnecting(false);

  return (
    <Card title={t('calendars.title')}>
      <Loaded query={query} failure={t('loadFailed')} skeleton={<RowsSkeleton rows={2} />}>
        {({ data: connections }) => (
          <Stack gap="4">
            <Text textStyle="detail" color="fg.muted">
              {t('calendars.about')}
            </Text>
            {connections.length > 0 && (
              <List mx="-4" borderYWidth="1px" borderColor="border.muted">
                {connections.map((connection) => (
                  <ConnectionRow key={connection._id} connection={connection} />
                ))}
              </List>
            )}
            <Flex>
              <Button aria-haspopup="dialog" onClick={() => setConnecting(true)}>
                <Plus />
                {t('calendars.connect')}
              </Button>
            </Flex>
          </Stack>
        )}
      </Loaded>
      <Dialog open={isConnecting} title={t('calendars.connect')} onClose={close}>
        <ConnectForm onDone={close} />
      </Dialog>
    </Card>
  );
}
