import type { SignInSettings } from '@muster/contracts';
import { api, ApiError } from '@muster/web/api';
import { useCommonStrings, useFormat } from '@muster/web/i18n';
import { useCompany } from '@muster/web/session';
import {
  Button,
  Card,
  ConfirmDialog,
  CopyField,
  CopyLink,
  FieldGrid,
  Flex,
  Form,
  isFilled,
  LinkButton,
  Notice,
  PasswordField,
  Stack,
  Text,
  TextField,
  toast,
  useErrorMessage,
} from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { useSavedForm } from '../common/use-saved-form';
import { showSaved } from './settings-query';
import { useStrings } from './strings';

type Values = Record<'issuer' | 'clientId' | 'clientSecret', string>;

const BACK_HERE = { returnTo: '/settings/sign-in' };

const valuesOf = ({ provider }: SignInSettings): Values => ({
  issuer: provider?.issuer ?? '',
  clientId: provider?.clientId ?? '',
  clientSecret: '',
});

function ProviderForm({ settings, onRemove }: { settings: SignInSettings; onRemove(): void }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const messageOf = useErrorMessage();
  const { _id: companyId } = useCompany();
  const form = useSavedForm(valuesOf(settings));
  const { errors, dirtyFields, isDirty, isSubmitting } = form.formState;
  const filled = { validate: isFilled(common('form.required')) };
  const isSaved = settings.provider !== null;
  const isAnother = isSaved && (dirtyFields.issuer === true || dirtyFields.clientId === true);

  async function save(body: Values): Promise<void> {
    const answer = await api('PUT /sign-in-settings/provider', { body });
    showSaved(answer);
    form.reset(valuesOf(answer.data));
    toast.success(t('saved'));
  }

  function showAtIssuer(error: unknown): void {
    if (!(error instanceof ApiError && error.code === 'SSO_PROVIDER_FAILED')) throw error;
    // A translation has only the code to go by, and the admin needs the cause.
    const words = messageOf(error, error.message);
    const message = words === error.message ? words : words + error.message.slice(error.message.indexOf(':'));
    form.setError('issuer', { message }, { shouldFocus: true });
  }

  return (
    <Form form={form} onSubmit={(values) => save(values).catch(showAtIssuer)} failure={t('failed')}>
      <TextField
        label={t('provider.issuer')}
        hint={t('provider.issuerHint')}
        inputMode="url"
        autoComplete="off"
        maxLength={500}
        error={errors.issuer}
        {...form.register('issuer', filled)}
      />
      <FieldGrid>
        <TextField
          label={t('provider.clientId')}
          autoComplete="off"
          maxLength={500}
          error={errors.clientId}
          {...form.register('clientId', filled)}
        />
        <PasswordField
          label={t('provider.clientSecret')}
          hint={isSaved && !isAnother ? t('provider.secretKept') : undefined}
          autoComplete="new-password"
          error={errors.clientSecret}
          {...form.register('clientSecret')}
        />
      </FieldGrid>
      {isAnother && <Notice tone="warning">{t('provider.replacing')}</Notice>}
      <Flex gap="2" wrap="wrap">
        <Button type="submit" variant="solid" busy={isSubmitting}>
          {t('provider.save')}
        </Button>
        {isSaved && !isDirty && (
          <LinkButton to={`/sso/${companyId}`} state={BACK_HERE}>
            {t('provider.try')}
          </LinkButton>
        )}
        {isSaved && (
          <Button variant="danger" ms={{ sm: 'auto' }} onClick={onRemove}>
            {t('provider.remove')}
          </Button>
        )}
      </Flex>
    </Form>
  );
}

export function ProviderCard({ settings }: { settings: SignInSettings }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const [removing, setRemoving] = useState(false);
  const { provider, redirectUri, signInUrl } = settings;
  const state = provider?.workedAt
    ? t('provider.worked', { time: format.dateTime(provider.workedAt) })
    : t(provider ? 'provider.untried' : 'provider.none');

  return (
    <Card title={t('provider.title')} aside={state}>
      <Stack gap="4">
        <Stack gap="2">
          <Text textStyle="detail" color="fg.muted">
            {t('provider.lead')}
          </Text>
          <CopyField label={t('provider.redirectUri')} value={redirectUri} />
        </Stack>
        <ProviderForm settings={settings} onRemove={() => setRemoving(true)} />
        {provider && (
          <Stack gap="2" pt="4" borderTopWidth="1px" borderColor="border.muted">
            <Text textStyle="detail" color="fg.muted">
              {t('provider.link')}
            </Text>
            <CopyLink label={t('provider.link')} url={signInUrl} />
          </Stack>
        )}
      </Stack>
      <ConfirmDialog
        open={removing}
        onClose={() => setRemoving(false)}
        title={t('provider.removeQuestion')}
        description={t('provider.removeConsequences')}
        action={t('provider.remove')}
        failure={t('failed')}
        onConfirm={async () => showSaved(await api('DELETE /sign-in-settings/provider'))}
      />
    </Card>
  );
}
