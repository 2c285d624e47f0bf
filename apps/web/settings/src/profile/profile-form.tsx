import type { User } from '@muster/contracts';
import { useCommonStrings } from '@muster/web/i18n';
import { updateProfile, useUser } from '@muster/web/session';
import {
  Button,
  Card,
  FieldGrid,
  Form,
  isFilled,
  PasswordField,
  Stack,
  TextAreaField,
  TextField,
  toast,
  useUnsavedGuard,
} from '@muster/web/ui';
import { type ComponentProps, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { changesFrom } from '../common/changes';
import { SaveBar } from '../common/save-bar';
import { isEmail, isWholeNumber } from '../common/validation';
import { useStrings } from '../strings';
import { isWebLink, LINKS } from './links';
import { SkillsField } from './skills';

const TEXTS = [
  'firstName',
  'lastName',
  'email',
  'phone',
  'location',
  'title',
  'department',
  'bio',
  ...LINKS,
] as const;
const YEARS = { min: 0, max: 80 };

type TextName = (typeof TEXTS)[number] | 'yearsOfExperience';
type Values = Record<TextName | 'currentPassword', string> & { skills: string[] };
type Rule = (text: string) => true | string;

const valuesOf = (user: User): Values => ({
  ...(Object.fromEntries(TEXTS.map((name) => [name, user[name]])) as Pick<User, (typeof TEXTS)[number]>),
  yearsOfExperience: String(user.yearsOfExperience ?? ''),
  skills: user.skills,
  currentPassword: '',
});

const orEmpty =
  (rule: Rule): Rule =>
  (text) =>
    text.trim() === '' || rule(text);

export function ProfileForm({ onDone }: { onDone(): void }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const user = useUser();
  const form = useForm<Values>({ defaultValues: valuesOf(user) });
  const { errors, isDirty, isSubmitting, defaultValues } = form.formState;
  const [email, skills] = useWatch({ control: form.control, name: ['email', 'skills'] });

  useUnsavedGuard(isDirty);

  const isNewEmail = email.trim().toLowerCase() !== user.email;
  const filled = isFilled(common('form.required'));
  const setSkills = (next: string[]): void => form.setValue('skills', next, { shouldDirty: true });

  async function save(values: Values): Promise<void> {
    const { currentPassword, ...changes } = changesFrom(defaultValues, values);
    const body = {
      ...changes,
      yearsOfExperience: changes.yearsOfExperience?.trim(),
      ...(isNewEmail && { currentPassword }),
    };
    await updateProfile(body);
    toast.success(t('profile.saved'));
    onDone();
  }

  const field = (
    name: TextName,
    input: Partial<ComponentProps<typeof TextField>>,
    validate?: Rule,
  ): ReactNode => (
    <TextField
      key={name}
      label={t(`profile.fields.${name}`)}
      error={errors[name]}
      {...input}
      {...form.register(name, { validate })}
    />
  );

  return (
    <Form
      form={form}
      onSubmit={save}
      refusals={{ WRONG_PASSWORD: 'currentPassword', EMAIL_TAKEN: 'email' }}
      failure={t('profile.failed')}
    >
      <Card title={t('profile.details')}>
        <Stack gap="4">
          <FieldGrid>
            {field(
              'firstName',
              { required: true, autoFocus: true, autoComplete: 'given-name', maxLength: 100 },
              filled,
            )}
            {field('lastName', { required: true, autoComplete: 'family-name', maxLength: 100 }, filled)}
            <Stack gap="4">
              {field(
                'email',
                { type: 'email', required: true, autoComplete: 'email', maxLength: 254 },
                isEmail(common('form.invalidEmail')),
              )}
              {isNewEmail && (
                <PasswordField
                  label={t('password.current')}
                  hint={t('profile.passwordHint')}
                  required
                  autoComplete="current-password"
                  error={errors.currentPassword}
                  {...form.register('currentPassword', { required: common('form.required') })}
                />
              )}
            </Stack>
            {field('phone', { type: 'tel', autoComplete: 'tel', maxLength: 40 })}
            {field('location', { maxLength: 200 })}
            {field('title', { autoComplete: 'organization-title', maxLength: 100 })}
            {field('department', { maxLength: 100 })}
            {field(
              'yearsOfExperience',
              { inputMode: 'numeric' },
              orEmpty(isWholeNumber(YEARS, t('wholeNumber', YEARS))),
            )}
            {LINKS.map((site) =>
              field(
                site,
                { type: 'url', maxLength: 500 },
                orEmpty((text) => isWebLink(text) || t('profile.linkInvalid')),
              ),
            )}
          </FieldGrid>
          <TextAreaField
            label={t('profile.fields.bio')}
            rows={4}
            maxLength={2000}
            error={errors.bio}
            {...form.register('bio')}
          />
          <SkillsField skills={skills} onChange={setSkills} />
        </Stack>
      </Card>
      <SaveBar {...{ isDirty, isSubmitting }}>
        <Button onClick={onDone}>{common('cancel')}</Button>
      </SaveBar>
    </Form>
  );
}
