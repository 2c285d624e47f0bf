import { ROLES, type Role } from '@muster/contracts/plain';
import { DAY_MS } from '@muster/time';
import { api, refreshAfter } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import {
  Button,
  CopyField,
  FieldGrid,
  Form,
  isFilled,
  Notice,
  SelectField,
  Stack,
  Text,
  TextField,
} from '@muster/web/ui';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useStrings } from './strings';

const LIFETIMES = ['7', '30', '90', '365'];

interface Values {
  name: string;
  role: Role;
  /** Empty for a key that never expires. */
  days: string;
}

type Made = Record<'name' | 'key', string>;

const expiryIn = (days: string): string => days && new Date(Date.now() + Number(days) * DAY_MS).toISOString();
const takeFocus = (element: HTMLElement | null): void => element?.focus();

function KeyForm({ autoFocus, onMade }: { autoFocus: boolean; onMade(made: Made): void }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const form = useForm<Values>({ defaultValues: { name: '', role: 'recruiter', days: '90' } });
  const role = useWatch({ control: form.control, name: 'role' });

  async function create({ days, ...key }: Values): Promise<void> {
    onMade((await api('POST /api-keys', { body: { ...key, expiresAt: expiryIn(days) } })).data);
    refreshAfter('team.changed');
  }

  return (
    <Form form={form} onSubmit={create} failure={t('new.failed')}>
      <Text textStyle="detail" color="fg.muted">
        {t('new.lead')}
      </Text>
      <FieldGrid columns={3}>
        <TextField
          label={t('new.name')}
          autoComplete="off"
          autoFocus={autoFocus}
          maxLength={100}
          error={form.formState.errors.name}
          {...form.register('name', { validate: isFilled(common('form.required')) })}
        />
        <SelectField
          label={t('new.role')}
          hint={role === 'hiring_manager' || role === 'interviewer' ? t('new.assigned') : undefined}
          options={ROLES.map((value) => ({ value, label: common(`roles.${value}`) }))}
          {...form.register('role')}
        />
        <SelectField
          label={t('new.expiry')}
          options={[
            ...LIFETIMES.map((days) => ({ value: days, label: t('new.days', { days }) })),
            { value: '', label: t('new.never') },
          ]}
          {...form.register('days')}
        />
      </FieldGrid>
      <Button type="submit" variant="solid" alignSelf="start" busy={form.formState.isSubmitting}>
        <Plus />
        {t('new.submit')}
      </Button>
    </Form>
  );
}

/** The key takes the form's place, where no stray click can close it. */
export function NewKey(): ReactNode {
  const t = useStrings();
  const [made, setMade] = useState<Made | 'saved'>();
  if (typeof made !== 'object') return <KeyForm autoFocus={made === 'saved'} onMade={setMade} />;
  return (
    <Stack gap="4">
      <Notice
        tone="warning"
        title={t('made.title', { name: made.name })}
        tabIndex={-1}
        outline="none"
        ref={takeFocus}
      >
        {t('made.lead')}
      </Notice>
      <CopyField label={t('made.label')} value={made.key} />
      <Button variant="solid" alignSelf="start" onClick={() => setMade('saved')}>
        {t('made.done')}
      </Button>
    </Stack>
  );
}
