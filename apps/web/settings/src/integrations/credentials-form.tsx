import { OPERATOR_SETTINGS, type CredentialKind } from '@muster/contracts/plain';
import { api, apiQuery, queryClient, refreshAfter, useQuery } from '@muster/web/api';
import {
  Badge,
  Box,
  Button,
  ConfirmDialog,
  Dialog,
  DialogActions,
  Flex,
  Form,
  isFilled,
  Loaded,
  PasswordField,
  RowsSkeleton,
  Text,
  TextField,
  toast,
} from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useCommonStrings } from '@muster/web/i18n';
import { useStrings } from './strings';

interface Pair {
  id: string;
  secret: string;
}

interface PairFormProps {
  kind: CredentialKind;
  id?: string;
  onSave(pair: Pair): Promise<void>;
}

function PairForm({ kind, id = '', onSave }: PairFormProps): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const form = useForm<Pair>({ defaultValues: { id, secret: '' } });
  const { errors, isSubmitting } = form.formState;
  const labels = kind === 'indeed-apply' ? 'token' : 'client';
  const rules = { validate: isFilled(common('form.required')) };
  return (
    <Form form={form} onSubmit={onSave} failure={t('credentials.saveFailed')}>
      <TextField
        required
        label={t(`credentials.${labels}.id`)}
        autoComplete="off"
        error={errors.id}
        {...form.register('id', rules)}
      />
      <PasswordField
        required
        label={t(`credentials.${labels}.secret`)}
        hint={t('credentials.secretHint')}
        autoComplete="new-password"
        error={errors.secret}
        {...form.register('secret', rules)}
      />
      <DialogActions>
        <Button type="submit" variant="solid" busy={isSubmitting}>
          {t('credentials.save')}
        </Button>
      </DialogActions>
    </Form>
  );
}

interface CredentialsFormProps {
  kind: CredentialKind;
  /** Tries them once they have changed. */
  check?(): Promise<unknown>;
}

/** Whose credentials a provider is reached with, and the way to give the company's own. */
export function CredentialsForm({ kind, check }: CredentialsFormProps): ReactNode {
  const t = useStrings();
  const params = { kind };
  const query = apiQuery('GET /job-distribution/credentials/:kind', { params });
  const state = useQuery(query);
  const [dialog, setDialog] = useState<'enter' | 'remove'>();
  const close = (): void => setDialog(undefined);
  const name = t(`credentials.names.${kind}`);
  const [idSetting, secretSetting] = OPERATOR_SETTINGS[kind];

  async function change(body?: Pair): Promise<void> {
    const answer = await (body
      ? api('PUT /job-distribution/credentials/:kind', { params, body })
      : api('DELETE /job-distribution/credentials/:kind', { params }));
    queryClient.setQueryData(query.queryKey, answer);
    // They are saved whatever it finds, and the provider's own panel shows that.
    await check?.().catch(() => undefined);
    refreshAfter('job.credentials-saved');
    toast.success(t(body ? 'credentials.saved' : 'credentials.removed'));
    close();
  }

  return (
    <Loaded query={state} failure={t('credentials.loadFailed')} skeleton={<RowsSkeleton rows={1} />}>
      {({ data: { origin, id } }) => (
        <Flex role="group" aria-label={name} align="center" wrap="wrap" columnGap="6" rowGap="2">
          <Box flex="1 1 18rem" minW="0">
            <Flex align="center" wrap="wrap" columnGap="2">
              <Text fontWeight="medium">{name}</Text>
              <Badge tone={origin === 'none' ? 'neutral' : 'success'}>
                {t(origin === 'none' ? 'credentials.notConfigured' : 'credentials.configured')}
              </Badge>
            </Flex>
            <Text mt="1" textStyle="detail" color="fg.muted" overflowWrap="anywhere">
              {t(`credentials.purposes.${kind}`)}{' '}
              {t(`credentials.origins.${origin}`, { id, idSetting, secretSetting })}
            </Text>
          </Box>
          <Flex gap="2" wrap="wrap">
            <Button onClick={() => setDialog('enter')}>
              {t(origin === 'company' ? 'credentials.replace' : 'credentials.enter')}
            </Button>
            {origin === 'company' && (
              <Button onClick={() => setDialog('remove')}>{t('credentials.remove')}</Button>
            )}
          </Flex>
          <Dialog
            open={dialog === 'enter'}
            onClose={close}
            title={name}
            description={t(`credentials.purposes.${kind}`)}
          >
            <PairForm kind={kind} id={id} onSave={change} />
          </Dialog>
          <ConfirmDialog
            open={dialog === 'remove'}
            title={t('credentials.removeTitle', { name })}
            description={t('credentials.removeWarning')}
            action={t('credentials.remove')}
            failure={t('credentials.removeFailed')}
            onConfirm={() => change()}
            onClose={close}
          />
        </Flex>
      )}
    </Loaded>
  );
}
