import type { Availability } from '@muster/contracts';
import { api, apiQuery, queryClient, refreshAfter, useMutation, useQuery } from '@muster/web/api';
import { useCompany, useIsAdmin, useRole } from '@muster/web/session';
import {
  Badge,
  Button,
  Card,
  Dialog,
  DialogActions,
  Flex,
  Form,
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
import { useForm } from 'react-hook-form';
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

function DisconnectForm({ onDone }: { onDone(): void }): ReactNode {
  const t = useStrings();
  const form = useForm();

  async function disconnect(): Promise<void> {
    await api('DELETE /interviews/zoom');
    refreshAfter('interview.availability-saved');
    onDone();
  }

  return (
    <Form form={form} onSubmit={disconnect} failure={t('saveFailed')}>
      <DialogActions>
        <Button type="submit" variant="danger" busy={form.formState.isSubmitting}>
          {t('zoom.disconnect')}
        </Button>
      </DialogActions>
    </Form>
  );
}

export function ZoomCard(): ReactNode {
  const t = useStrings();
  const isAdmin = useIsAdmin();
  const query = useQuery(apiQuery('GET /interviews/zoom'));
  const [dialog, setDialog] = useState<'connect' | 'disconnect'>();
  const close = (): void => setDialog(undefined);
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
                <Button aria-haspopup="dialog" onClick={() => setDialog('connect')}>
                  {t(isConnected ? 'zoom.edit' : 'zoom.connect')}
                </Button>
                {isConnected && (
                  <Button aria-haspopup="dialog" onClick={() => setDialog('disconnect')}>
                    {t('zoom.disconnect')}
                  </Button>
                )}
              </Flex>
            )}
            <ZoomDialog open={dialog === 'connect'} account={account} onClose={close} />
          </Stack>
        )}
      </Loaded>
      <Dialog
        open={dialog === 'disconnect'}
        title={t('zoom.disconnect')}
        description={t('zoom.disconnectWarning')}
        onClose={close}
      >
        <DisconnectForm onDone={close} />
      </Dialog>
    </Card>
  );
}
