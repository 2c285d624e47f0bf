import type { Availability } from '@muster/contracts';
import { api, apiQuery, queryClient, useMutation, useQuery } from '@muster/web/api';
import { useCompany, useIsAdmin, useRole } from '@muster/web/session';
import {
  Badge,
  Button,
  Card,
  Flex,
  Loaded,
  Notice,
  RowsSkeleton,
  Stack,
  SwitchField,
  Text,
  toast,
  useErrorMessage,
} from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { ConfirmButton } from '../connections/confirm-button';
import { useStrings } from './strings';
import { ZoomDialog } from './zoom-dialog';

function Switches(): ReactNode {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const mayChange = ['admin', 'recruiter'].includes(useRole());
  const params = { companyId: useCompany()._id };
  const query = apiQuery('GET /interviews/availability/:companyId', { params });
  const saved = useQuery(query).data?.data.availability.zoomSettings;
  const { mutate, isPending, variables } = useMutation({
    scope: { id: 'zoom switches' },
    mutationFn: (zoomSettings: Availability['zoomSettings']) =>
      api('PUT /interviews/availability/:companyId', { params, body: { zoomSettings } }),
    onSuccess: (answer) => void queryClient.setQueryData(query.queryKey, answer),
    onError: (error) => void toast.error(messageOf(error, t('saveFailed'))),
  });
  const shown = isPending ? variables : saved;
  return (
    shown &&
    (['enabled', 'createAutomatically'] as const).map((name) => (
      <SwitchField
        key={name}
        label={t(`zoom.${name}`)}
        hint={t(`zoom.${name}Hint`)}
        value={shown[name]}
        disabled={!mayChange || (name === 'createAutomatically' && !shown.enabled)}
        onChange={(isOn) => mutate({ ...shown, [name]: isOn })}
      />
    ))
  );
}

export function ZoomCard(): ReactNode {
  const t = useStrings();
  const isAdmin = useIsAdmin();
  const query = useQuery(apiQuery('GET /interviews/zoom'));
  const [isConnecting, setConnecting] = useState(false);
  const status = query.data?.data;
  const state = (status?.failure && 'warning') ?? (status?.isConnected ? 'success' : 'neutral');

  return (
    <Card title={t('zoom.title')} aside={status && <Badge tone={state}>{t(`zoom.states.${state}`)}</Badge>}>
      <Loaded query={query} failure={t('loadFailed')} skeleton={<RowsSkeleton rows={2} />}>
        {({ data: { isConnected, failure, account } }) => (
          <Stack gap="4">
            {failure && (
              <Notice tone="warning">
                {t(failure === 'credentials' ? 'zoom.refused' : 'zoom.unreachable')}
              </Notice>
            )}
            {isConnected ? (
              <Switches />
            ) : (
              <Text textStyle="detail" color="fg.muted">
                {t(isAdmin ? 'zoom.about' : 'zoom.askAdmin')}
              </Text>
            )}
            {isAdmin && (
              <Flex gap="2" wrap="wrap">
                <Button aria-haspopup="dialog" onClick={() => setConnecting(true)}>
                  {t(isConnected ? 'zoom.edit' : 'zoom.connect')}
                </Button>
                {isConnected && (
                  <ConfirmButton
                    label={t('zoom.disconnect')}
                    warning={t('zoom.disconnectWarning')}
                    action={() => api('DELETE /interviews/zoom')}
                  />
                )}
              </Flex>
            )}
            <ZoomDialog open={isConnecting} account={account} onClose={() => setConnecting(false)} />
          </Stack>
        )}
      </Loaded>
    </Card>
  );
}
