import { apiAllRows, onApiOrigin, useQuery } from '@muster/web/api';
import { Card, EmptyState, List, Loaded, Stack, TextLink } from '@muster/web/ui';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { KeyRow } from './key-row';
import { NewKey } from './new-key';
import { useStrings } from './strings';

export function ApiKeysPage(): ReactNode {
  const t = useStrings();
  // No event tells that a key was used.
  const query = useQuery({ ...apiAllRows('GET /api-keys'), staleTime: 0 });
  return (
    <Stack gap="4">
      <Card
        title={t('new.title')}
        aside={<TextLink to={onApiOrigin('/api/docs')}>{t('new.reference')}</TextLink>}
      >
        <NewKey />
      </Card>
      <Card flush title={t('list.title')}>
        <Loaded query={query} failure={t('list.loadFailed')}>
          {(keys) =>
            keys.length === 0 ? (
              <EmptyState icon={<KeyRound />} title={t('list.empty')} description={t('list.emptyHint')} />
            ) : (
              <List>
                {keys.map((key) => (
                  <KeyRow key={key._id} apiKey={key} />
                ))}
              </List>
            )
          }
        </Loaded>
      </Card>
    </Stack>
  );
}
