import type { Applicant } from '@muster/contracts';
import { CONTACT_FIELDS } from '@muster/contracts/plain';
import { FieldGrid, TextAreaField, TextField } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { CorrectionDialog } from './correction-dialog';

export type NameList = 'skills' | 'certifications' | 'licences' | 'languages';

export function CorrectContact({ applicant }: { applicant: Applicant }): ReactNode {
  const t = useStrings();
  const read = applicant.resume.personalInfo;
  return (
    <CorrectionDialog<Record<string, string>>
      applicant={applicant}
      title={t('correct.entry', { name: t('read.contact') })}
      lead={t('correct.contactLead')}
      fields={[...CONTACT_FIELDS]}
      values={Object.fromEntries(CONTACT_FIELDS.map((field) => [field, read?.[field] ?? '']))}
      correctionOf={(values) => values}
    >
      {({ register, formState: { errors } }) => (
        <FieldGrid>
          {CONTACT_FIELDS.map((field) => (
            <TextField
              key={field}
              label={t(`correct.fields.${field}`)}
              error={errors[field]}
              {...register(field)}
            />
          ))}
        </FieldGrid>
      )}
    </CorrectionDialog>
  );
}

export function CorrectSummary({ applicant }: { applicant: Applicant }): ReactNode {
  const t = useStrings();
  const name = t('experience.summary');
  return (
    <CorrectionDialog<{ summary: string }>
      applicant={applicant}
      title={t('correct.entry', { name })}
      fields={['summary']}
      values={{ summary: applicant.resume.parsedData?.summary ?? '' }}
      correctionOf={(values) => values}
    >
      {({ register, formState: { errors } }) => (
        <TextAreaField label={name} rows={6} error={errors.summary} {...register('summary')} />
      )}
    </CorrectionDialog>
  );
}

export function CorrectNames({ applicant, list }: { applicant: Applicant; list: NameList }): ReactNode {
  const t = useStrings();
  const name = t(`read.${list}`);
  const items = applicant.resume.parsedData?.[list] ?? [];
  // One that stays keeps its level and its place in the resume.
  const itemsIn = (text: string): { name: string }[] =>
    text
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean)
      .map((line) => items.find((item) => item.name === line) ?? { name: line });
  return (
    <CorrectionDialog<{ names: string }>
      applicant={applicant}
      title={t('correct.entry', { name })}
      fields={[list]}
      values={{ names: items.map((item) => item.name).join('\n') }}
      correctionOf={({ names }) => ({ [list]: itemsIn(names) })}
    >
      {({ register }) => (
        <TextAreaField label={name} hint={t('correct.linesHint')} rows={10} {...register('names')} />
      )}
    </CorrectionDialog>
  );
}
