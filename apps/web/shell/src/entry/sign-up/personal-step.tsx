import { useCommonStrings } from '@muster/web/i18n';
import type { ReactNode } from 'react';
import { EmailField, JobTitleField, NameFields, NewPasswordField } from '../account-fields';

export function PersonalStep(): ReactNode {
  const common = useCommonStrings();
  return (
    <>
      <NameFields />
      <EmailField />
      <NewPasswordField label={common('signIn.password')} />
      <JobTitleField />
    </>
  );
}
