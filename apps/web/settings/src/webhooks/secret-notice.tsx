import { Button, Card, CopyField, Stack, Text } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from './strings';

/** On the page rather than in a dialog, where a stray click would lose it. */
export function SecretNotice({ secret, onDone }: { secret: string; onDone(): void }): ReactNode {
  const t = useStrings();
  return (
    <Card title={t('secret.title')} borderColor="accent.solid">
      <Stack gap="3">
        <Text role="status" textStyle="detail" color="fg.muted">
          {t('secret.about')}
        </Text>
        <CopyField label={t('secret.title')} value={secret} />
        <Button alignSelf="start" onClick={onDone}>
          {t('secret.done')}
        </Button>
      </Stack>
    </Card>
  );
}
