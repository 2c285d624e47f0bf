import { api, apiQuery, queryClient, refreshAfter, useQuery } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { Enrolment, ProofForm, RecoveryCodes } from '@muster/web/two-step';
import { Button, Card, Dialog, DialogActions, Flex, Loaded, Text, toast } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { devicesQuery } from '../profile/devices-card';
import { useStrings } from './strings';

type Task = 'setUp' | 'replace' | 'renew' | 'switchOff';

function TaskSteps({ task, onDone }: { task: Task; onDone(): void }): ReactNode {
  const t = useStrings();
  const [codes, setCodes] = useState<string[]>();

  async function prove(body: Record<'password' | 'code', string>): Promise<void> {
    if (task === 'renew')
      return setCodes((await api('POST /auth/two-step/recovery-codes', { body })).data.recoveryCodes);
    await api('POST /auth/two-step/off', { body });
    toast.success(t('own.switchedOff'));
    onDone();
  }

  if (task === 'setUp' || task === 'replace')
    return <Enrolment replaces={task === 'replace'} Actions={DialogActions} onDone={onDone} />;
  if (codes) return <RecoveryCodes codes={codes} onDone={onDone} />;
  return <ProofForm asksCode action={t(`own.${task}.action`)} Actions={DialogActions} onProve={prove} />;
}

/** The member's own second step, in their profile. */
export function TwoStepCard(): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const query = useQuery({ ...apiQuery('GET /auth/two-step'), staleTime: 0 });
  // The task outlasts `open`, so that the dialog keeps its words while it fades.
  const [{ task, open }, setDialog] = useState<{ task: Task; open: boolean }>({ task: 'setUp', open: false });

  function close(): void {
    setDialog({ task, open: false });
    refreshAfter('team.changed');
    void queryClient.invalidateQueries({ queryKey: devicesQuery.queryKey });
  }

  const button = (next: Task): ReactNode => (
    <Button onClick={() => setDialog({ task: next, open: true })}>{t(`own.${next}.action`)}</Button>
  );

  return (
    <Card title={t('own.title')}>
      <Loaded query={query} failure={t('loadFailed')}>
        {({ data: { since, recoveryCodesLeft: left, required } }) => (
          <Flex align="center" wrap="wrap" columnGap="6" rowGap="3">
            <Text flex="1 1 18rem" minW="0" textStyle="detail" color="fg.muted">
              {since ? t('own.on', { date: format.date(since), left }) : t('own.off')}{' '}
              {required && t('own.required')}
            </Text>
            <Flex gap="2" wrap="wrap">
              {button(since ? 'replace' : 'setUp')}
              {since && button('renew')}
              {since && !required && button('switchOff')}
            </Flex>
          </Flex>
        )}
      </Loaded>
      <Dialog open={open} onClose={close} title={t(`own.${task}.action`)} description={t(`own.${task}.lead`)}>
        <TaskSteps task={task} onDone={close} />
      </Dialog>
    </Card>
  );
}
