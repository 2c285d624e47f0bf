import type { ReactNode } from 'react';
import { useController, type FieldValues, type Path, type UseFormReturn } from 'react-hook-form';
import { JobPicker } from '../list/job-picker';
import { useStrings } from '../list/strings';
import type { JobChoice } from './with-jobs';

export function JobField<Values extends FieldValues>({
  form: { control },
  name,
  jobs,
}: {
  form: UseFormReturn<Values>;
  name: Path<Values>;
  jobs: JobChoice;
}): ReactNode {
  const t = useStrings();
  const { field, fieldState } = useController({ control, name, rules: { required: t('upload.noJob') } });
  return (
    <div ref={(box) => field.ref({ focus: () => box?.querySelector('input')?.focus() })}>
      <JobPicker
        required
        label={t('columns.job')}
        jobs={jobs.all}
        error={fieldState.error}
        value={field.value}
        onChange={field.onChange}
      />
    </div>
  );
}
