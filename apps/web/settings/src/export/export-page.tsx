import { api, exporterOf, onApiOrigin } from '@muster/web/api';
import { ActionButton, Card, chakra, ExportMenu, List, ListRow, Notice, Stack, Text } from '@muster/web/ui';
import { Archive } from 'lucide-react';
import type { ReactNode } from 'react';
import { LISTS } from './lists';
import { useStrings } from './strings';

const IMPORT_COMMAND = 'muster import-company ARCHIVE.zip';

/** The browser takes over from here, since the archive may be larger than a page can hold. */
async function downloadArchive(): Promise<void> {
  const link = document.createElement('a');
  link.href = onApiOrigin((await api('POST /company-archive')).data.url);
  link.download = '';
  link.click();
}

export function ExportPage(): ReactNode {
  const t = useStrings();
  return (
    <Stack gap="4">
      <Card title={t('archive.title')}>
        <Stack gap="3" textStyle="detail">
          <Text color="fg.muted">{t('archive.holds')}</Text>
          <Text color="fg.muted">
            {t('archive.moving')}{' '}
            <chakra.code fontFamily="mono" color="fg">
              {IMPORT_COMMAND}
            </chakra.code>
          </Text>
          <Notice tone="warning">{t('archive.care')}</Notice>
          <ActionButton
            variant="solid"
            alignSelf="start"
            run={downloadArchive}
            success={t('archive.begun')}
            failure={t('archive.failed')}
          >
            <Archive />
            {t('archive.download')}
          </ActionButton>
        </Stack>
      </Card>
      <Card flush title={t('lists.title')} aside={t('lists.filtered')}>
        <List>
          {LISTS.map((name) => (
            <ListRow key={name}>
              <Text flex="1">{t(`lists.names.${name}`)}</Text>
              <ExportMenu
                iconOnly
                label={t('lists.export', { list: t(`lists.names.${name}`) })}
                save={exporterOf(`GET /exports/${name}`, name === 'conversations' ? { view: 'all' } : {})}
              />
            </ListRow>
          ))}
        </List>
      </Card>
    </Stack>
  );
}
