import { publicApi, useQuery } from '@muster/web/api';
import { useReturnState } from '@muster/web/host';
import { useCommonStrings } from '@muster/web/i18n';
import {
  Button,
  EntryPage,
  Form,
  isFilled,
  Loaded,
  Text,
  TextField,
  TextLink,
  useParams,
} from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { goToProvider } from './attempt';
import { ProviderForm } from './provider-form';
import { useStrings } from './strings';

function SsoFrame({ children }: { children: ReactNode }): ReactNode {
  const t = useStrings();
  const footer = (
    <TextLink to="/login" state={useReturnState()}>
      {t('password')}
    </TextLink>
  );
  return (
    <EntryPage title={t('title')} subtitle={t('lead')} footer={footer}>
      {children}
    </EntryPage>
  );
}

export function SsoPage(): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const { returnTo } = useReturnState();
  const form = useForm({ defaultValues: { email: '' } });
  return (
    <SsoFrame>
      <Form form={form} onSubmit={(body) => goToProvider(body, returnTo)} failure={t('failed')}>
        <TextField
          label={common('signIn.email')}
          type="email"
          autoComplete="username"
          autoFocus
          error={form.formState.errors.email}
          {...form.register('email', { validate: isFilled(common('form.required')) })}
        />
        <Button type="submit" variant="solid" size="md" busy={form.formState.isSubmitting}>
          {t('continue')}
        </Button>
      </Form>
    </SsoFrame>
  );
}

/** Anyone can send such a link, to any company's provider, so it names the host and waits for a click. */
export function CompanySsoPage(): ReactNode {
  const t = useStrings();
  const { companyId = '' } = useParams();
  const { returnTo } = useReturnState();
  const query = useQuery({
    queryKey: ['identity provider', companyId],
    queryFn: async () =>
      new URL((await publicApi('POST /auth/sso/start', { body: { companyId } })).data.url).host,
    staleTime: Infinity,
  });
  return (
    <SsoFrame>
      <Loaded query={query} failure={t('failed')}>
        {(host) => (
          <ProviderForm companyId={companyId} returnTo={returnTo}>
            <Text>{t('provider', { host })}</Text>
          </ProviderForm>
        )}
      </Loaded>
    </SsoFrame>
  );
}
