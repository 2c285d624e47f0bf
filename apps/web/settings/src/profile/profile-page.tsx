import { useCompany } from '@muster/web/session';
import { Button, Card, Page, Stack } from '@muster/web/ui';
import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ActionCard } from '../common/action-card';
import { LeaveDialog } from '../common/leave-dialog';
import { TwoStepCard } from '../sign-in/two-step-card';
import { useStrings } from '../strings';
import { DevicesCard } from './devices-card';
import { IdentityCard } from './identity-card';
import { PasswordCard } from './password-card';
import { ProfileFacts } from './profile-facts';
import { ProfileForm } from './profile-form';

function LeaveCard(): ReactNode {
  const t = useStrings();
  const { name } = useCompany();
  const [open, setOpen] = useState(false);
  return (
    <ActionCard title={t('leave.action')} description={t('leave.description', { name })}>
      <Button variant="danger" onClick={() => setOpen(true)}>
        {t('leave.action')}
      </Button>
      <LeaveDialog open={open} onClose={() => setOpen(false)} />
    </ActionCard>
  );
}

export function ProfilePage(): ReactNode {
  const t = useStrings();
  const [mode, setMode] = useState<'viewing' | 'editing' | 'edited'>('viewing');

  const edit = (
    <Button variant="solid" autoFocus={mode === 'edited'} onClick={() => setMode('editing')}>
      <Pencil />
      {t('profile.edit')}
    </Button>
  );

  return (
    <Page narrow title={t('profile.title')} actions={mode !== 'editing' && edit}>
      <Stack gap="4">
        <IdentityCard />
        {mode === 'editing' ? (
          <ProfileForm onDone={() => setMode('edited')} />
        ) : (
          <>
            <Card title={t('profile.details')}>
              <ProfileFacts />
            </Card>
            <PasswordCard />
            <TwoStepCard />
            <DevicesCard />
            <LeaveCard />
          </>
        )}
      </Stack>
    </Page>
  );
}
