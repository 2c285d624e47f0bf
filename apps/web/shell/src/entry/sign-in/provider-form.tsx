import { Button, Form } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { goToProvider } from './attempt';
import { useStrings } from './strings';

interface ProviderFormProps {
  companyId: string;
  returnTo?: string;
  children?: ReactNode;
}

/** A button that leads to a company's provider. */
export function ProviderForm({ companyId, returnTo, children }: ProviderFormProps): ReactNode {
  const t = useStrings();
  const form = useForm();
  return (
    <Form form={form} onSubmit={() => goToProvider({ companyId }, returnTo)} failure={t('failed')}>
      {children}
      <Button type="submit" variant="solid" size="md" busy={form.formState.isSubmitting}>
        {t('continue')}
      </Button>
    </Form>
  );
}
