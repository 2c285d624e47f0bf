import type { SignInSettings } from '@muster/contracts';
import { api, apiQuery, useMutation, useQuery } from '@muster/web/api';
import { Card, Loaded, Stack, SwitchField, toast, useErrorMessage } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { MembersCard } from './members-card';
import { ProviderCard } from './provider-card';
import { settingsQuery, showSaved } from './settings-query';
import { useStrings } from './strings';

interface RuleProps {
  rule: 'requireTwoStep' | 'requireSso';
  settings: SignInSettings;
  isPossible: boolean;
}

function Rule({ rule, settings, isPossible }: RuleProps): ReactNode {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const change = useMutation({
    mutationFn: async (on: boolean) =>
      showSaved(await api('PUT /sign-in-settings', { body: { [rule]: on } })),
    onSuccess: () => toast.success(t('saved')),
    onError: (error) => toast.error(messageOf(error, t('failed'))),
  });
  const isBlocked = !isPossible && !settings[rule];
  return (
    <SwitchField
      label={t(`rules.${rule}.label`)}
      hint={t(`rules.${rule}.${isBlocked ? 'blocked' : 'hint'}`)}
      disabled={isBlocked}
      value={change.isPending ? change.variables : settings[rule]}
      onChange={(on) => change.mutate(on)}
    />
  );
}

export function SignInPage(): ReactNode {
  const t = useStrings();
  const query = useQuery({ ...settingsQuery, staleTime: 0 });
  const own = useQuery(apiQuery('GET /auth/two-step')).data?.data;
  return (
    <Loaded query={query} failure={t('loadFailed')}>
      {({ data: settings }) => (
        <Stack gap="4">
          <Card title={t('rules.title')}>
            <Stack gap="4">
              <Rule rule="requireTwoStep" settings={settings} isPossible={own?.since !== null} />
              <Rule rule="requireSso" settings={settings} isPossible={Boolean(settings.provider?.workedAt)} />
            </Stack>
          </Card>
          <ProviderCard settings={settings} />
          <MembersCard />
        </Stack>
      )}
    </Loaded>
  );
}
