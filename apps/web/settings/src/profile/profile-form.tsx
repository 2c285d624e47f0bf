import type { User } from '@muster/contracts';
import { useCommonStrings } from '@muster/web/i18n';
import { updateProfile } from '@muster/web/session';
import { Button, FieldGrid, Flex, Form, isFilled, TextAreaField, TextField, toast } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useStrings } from '../strings';

type Values = Pick<User, 'firstName' | 'lastName' | 'phone' | 'title' | 'department' | 'location' | 'bio'>;

export function ProfileForm({ user, onDone }: { user: User; onDone(): void }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const { firstName, lastName, phone, title, department, location, bio } = user;
  const form = useForm<Values>({
    defaultValues: { firstName, lastName, phone, title, department, location, bio },
  });
  const { errors, isSubmitting } = form.formState;
  const filled = { validate: isFilled(common('form.required')) };

  async function save(values: Values): Promise<void> {
    await updateProfile(values);
    toast.success(t('profile.saved'));
    onDone();
  }

  return (
    <Form form={form} onSubmit={save} failure={t('profile.failed')}>
      <FieldGrid>
        <TextField
          label={t('profile.fields.firstName')}
          required
          autoFocus
          autoComplete="given-name"
          maxLength={100}
          error={errors.firstName}
          {...form.register('firstName', filled)}
        />
        <TextField
          label={t('profile.fields.lastName')}
          required
          autoComplete="family-name"
          maxLength={100}
          error={errors.lastName}
          {...form.register('lastName', filled)}
        />
        <TextField
          label={t('profile.fields.email')}
          type="email"
          readOnly
          value={user.email}
          bg="bg.subtle"
          color="fg.muted"
          hint={t('profile.emailHint')}
        />
        <TextField
          label={t('profile.fields.phone')}
          type="tel"
          autoComplete="tel"
          maxLength={40}
          error={errors.phone}
          {...form.register('phone')}
        />
        <TextField
          label={t('profile.fields.title')}
          autoComplete="organization-title"
          maxLength={100}
          error={errors.title}
          {...form.register('title')}
        />
        <TextField
          label={t('profile.fields.department')}
          maxLength={100}
          error={errors.department}
          {...form.register('department')}
        />
        <TextField
          label={t('profile.fields.location')}
          maxLength={200}
          error={errors.location}
          {...form.register('location')}
        />
      </FieldGrid>
      <TextAreaField label={t('profile.fields.bio')} rows={4} error={errors.bio} {...form.register('bio')} />
      <Flex justify="end" gap="2">
        <Button onClick={onDone}>{common('cancel')}</Button>
        <Button type="submit" variant="solid" busy={isSubmitting}>
          {t('profile.save')}
        </Button>
      </Flex>
    </Form>
  );
}
