import { Page, RowsSkeleton } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { useStrings } from '../strings';
import { JobCreated } from './job-created';
import { JobForm, type Saved } from './job-form';
import { useHabits } from './use-habits';

export function CreateJobPage(): ReactNode {
  const t = useStrings();
  const [saved, setSaved] = useState<Saved>();
  const habits = useHabits();

  return (
    <Page
      narrow
      title={t(saved ? 'create.done' : 'create.title')}
      back={{ to: '/jobs', label: t('detail.back') }}
    >
      {saved ? (
        <JobCreated {...saved} />
      ) : habits ? (
        <JobForm habits={habits} onSaved={setSaved} />
      ) : (
        <RowsSkeleton rows={8} />
      )}
    </Page>
  );
}
