import type { Job } from '@muster/contracts';
import { FieldGrid, SelectField } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { useStrings } from '../strings';
import { ApplicantField } from './applicant-field';
import type { Subject } from './subject';

interface Props {
  jobs: Job[];
  firstJobId?: string;
  subject?: Subject;
  onChange(subject?: Subject): void;
}

/** An applicant belongs to one job, so choosing either narrows the other. */
export function SubjectFields({ jobs, firstJobId, subject, onChange }: Props): ReactNode {
  const t = useStrings();
  const [jobId, setJobId] = useState(jobs.find(({ _id }) => _id === firstJobId)?._id);
  const jobOptions = jobs.map(({ _id, title }) => ({ value: _id, label: title }));
  if (subject && !jobs.some(({ _id }) => _id === subject.jobId))
    jobOptions.push({ value: subject.jobId, label: subject.jobTitle });

  return (
    <FieldGrid>
      <ApplicantField jobId={jobId} subject={subject} onChange={onChange} />
      <SelectField
        required
        label={t('job.label')}
        placeholder={t('job.placeholder')}
        options={jobOptions}
        value={subject?.jobId ?? jobId ?? ''}
        onChange={({ target }) => {
          setJobId(target.value || undefined);
          onChange(undefined);
        }}
      />
    </FieldGrid>
  );
}
