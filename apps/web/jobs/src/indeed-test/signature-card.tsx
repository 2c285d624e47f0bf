import { api, useMutation } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { Button, Card, PasswordField, Stack, TextField } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useKept } from './kept';
import { CodeField, Failure } from './parts';
import { useStrings } from './strings';

export function SignatureCard(): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const [payload, setPayload] = useKept('payload', '');
  const [secret, setSecret] = useKept('secret', '');
  const sign = useMutation({
    mutationFn: (body: { payload: string; secret: string }) =>
      api('POST /indeed/generate-signature', { body }),
  });
  const isCurrent = sign.variables?.payload === payload && sign.variables.secret === secret;

  return (
    <Card title={t('signature.title')}>
      <Stack gap="4">
        <CodeField
          label={t('signature.payload')}
          hint={t('signature.hint')}
          rows={3}
          value={payload}
          onChange={({ target }) => setPayload(target.value)}
        />
        <PasswordField
          label={t('signature.secret')}
          autoComplete="new-password"
          value={secret}
          onChange={({ target }) => setSecret(target.value)}
        />
        <Failure error={sign.error} title={t('signature.failed')} />
        <Button
          alignSelf="start"
          disabled={!payload || !secret}
          busy={sign.isPending}
          onClick={() => sign.mutate({ payload, secret })}
        >
          {t('signature.generate')}
        </Button>
        {sign.data && isCurrent && (
          <TextField
            readOnly
            fontFamily="mono"
            label={sign.data.header}
            hint={t('signature.made', { bytes: format.number(sign.data.bytes) })}
            value={sign.data.signature}
            onFocus={({ target }) => target.select()}
          />
        )}
      </Stack>
    </Card>
  );
}
