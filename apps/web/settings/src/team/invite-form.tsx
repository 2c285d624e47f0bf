import { LIMITS, ROLES, type Role } from '@muster/contracts/plain';
import { api, refreshAfter } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import { Button, Form, Grid, ReachNotice, SelectField, TextField, toast } from '@muster/web/ui';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { isEmail } from '../common/validation';
import { useStrings } from '../strings';

interface Values {
  email: string;
  role: Role;
}

export function InviteForm(): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const form = useForm<Values>({ defaultValues: { email: '', role: 'recruiter' } });

  async function invite(body: Values): Promise<void> {
    const { data: invitation } = await api('POST /team/invitations', { body });
    refreshAfter('team.invited');
    toast.success(t('invite.sent', { email: invitation.email }));
    form.resetField('email');
  }

  return (
    <Form
      form={form}
      onSubmit={invite}
      refusals={{ ALREADY_MEMBER: 'email', ALREADY_INVITED: 'email' }}
      failure={t('invite.failed')}
    >
      <Grid gap="3" alignItems="start" templateColumns={{ base: 'minmax(0, 1fr)', md: '1fr 12rem auto' }}>
        <TextField
          label={t('invite.email')}
          hint={t('invite.hint', { count: LIMITS.invitationDays })}
          type="email"
          autoComplete="off"
          maxLength={254}
          error={form.formState.errors.email}
          {...form.register('email', { validate: isEmail(common('form.invalidEmail')) })}
        />
        <SelectField
          label={t('invite.role')}
          options={ROLES.map((role) => ({ value: role, label: common(`roles.${role}`) }))}
          {...form.register('role')}
        />
        <Button
          type="submit"
          variant="solid"
          size="md"
          mt={{ md: '26px' }}
          busy={form.formState.isSubmitting}
        >
          <Send />
          {t('invite.send')}
        </Button>
      </Grid>
      <ReachNotice mail>{t('invite.testInbox')}</ReachNotice>
    </Form>
  );
}
