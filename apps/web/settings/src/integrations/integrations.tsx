import { Card, Stack } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { CredentialsForm } from './credentials-form';
import { useStrings } from './strings';

/** It stands inside the page's form, which React would hand the submissions of its dialogs. */
export function Integrations(): ReactNode {
  const t = useStrings();
  return (
    <Stack gap="4" onSubmit={(event) => event.stopPropagation()}>
      <Card title={t('title')}>
        <Stack gap="4">
          <CredentialsForm kind="indeed" />
          <CredentialsForm kind="indeed-apply" />
        </Stack>
      </Card>
    </Stack>
  );
}
