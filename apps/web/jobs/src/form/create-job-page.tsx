import { Page } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { useStrings } from '../strings';
import { JobCreated } from './job-created';
import { JobForm, type Saved } from './job-form';

export function CreateJobPage(): ReactNode {
  const t = useStrings();
  const [saved, setSaved] = useState<Saved>();

  return (
    <Page
      narrow
      title={t(saved ? 'create.done' : 'create.title')}
      back={{ to: '/jobs', label: t('detail.back') }}
    >
      {saved ? <JobCreated {...saved} /> : <JobForm onSaved={setSaved} />}
    </Page>
  );
}
