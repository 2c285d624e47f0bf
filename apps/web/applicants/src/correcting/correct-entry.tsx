import type { Applicant, EducationEntry, ExperienceEntry } from '@muster/contracts';
import { api, useMutation } from '@muster/web/api';
import { Button, FieldGrid, TextAreaField, TextField, toast, useErrorMessage } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { showAnswer } from '../evaluation/show-answer';
import { useStrings } from '../strings';
import { CorrectionDialog, useCanCorrect } from './correction-dialog';

export type EntryList = 'experience' | 'education';
type Entry = ExperienceEntry & EducationEntry;

const LINES = {
  experience: ['title', 'company', 'startDate', 'endDate', 'location'],
  education: ['degree', 'field', 'institution', 'graduationDate', 'gpa'],
} as const;

type Values = Partial<Record<(typeof LINES)[EntryList][number], string>> & {
  description: string;
  achievements: string;
};

interface Props {
  applicant: Applicant;
  list: EntryList;
}

/** Without an `index`, it adds an entry. */
export function CorrectEntry({
  applicant,
  list,
  index,
  name,
}: Props & { index?: number; name?: string }): ReactNode {
  const t = useStrings();
  const entries: Entry[] = applicant.resume.parsedData?.[list] ?? [];
  const entry = index === undefined ? undefined : entries[index];
  const present = t('experience.present');
  const values: Values = {
    ...Object.fromEntries(LINES[list].map((line) => [line, entry?.[line] ?? ''])),
    ...(entry?.endDate === 'Present' && { endDate: present }),
    description: entry?.description ?? '',
    achievements: entry?.achievements.join('\n') ?? '',
  };

  function withEntry({ achievements, endDate, ...lines }: Values): Entry[] {
    const isCurrent = ['present', present.toLowerCase()].includes(endDate?.trim().toLowerCase() ?? '');
    const edited = {
      ...lines,
      endDate: isCurrent ? 'Present' : endDate,
      achievements: achievements.split('\n'),
      source: entry?.source,
    };
    return index === undefined ? [edited, ...entries] : entries.with(index, edited);
  }

  return (
    <CorrectionDialog<Values>
      applicant={applicant}
      title={entry ? t('correct.entry', { name }) : t(`correct.add.${list}`)}
      fields={[list]}
      values={values}
      correctionOf={(edited) => ({ [list]: withEntry(edited) })}
      removal={entry && { [list]: entries.filter((other) => other !== entry) }}
      adds={!entry}
    >
      {({ register, formState: { errors } }) => (
        <>
          <FieldGrid>
            {LINES[list].map((line) => (
              <TextField
                key={line}
                label={t(`correct.fields.${line}`)}
                hint={
                  line.endsWith('Date')
                    ? t(line === 'endDate' ? 'correct.endHint' : 'correct.dateHint', { present })
                    : undefined
                }
                error={errors[line]}
                {...register(line)}
              />
            ))}
          </FieldGrid>
          {list === 'experience' && (
            <TextAreaField
              label={t('correct.fields.description')}
              rows={2}
              error={errors.description}
              {...register('description')}
            />
          )}
          <TextAreaField
            label={t('correct.fields.achievements')}
            hint={t('correct.linesHint')}
            rows={4}
            {...register('achievements')}
          />
        </>
      )}
    </CorrectionDialog>
  );
}

export function RestoreEntries({ applicant, list }: Props): ReactNode {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const { mutate, isPending } = useMutation({
    mutationFn: () =>
      api('PUT /applicants/:id/resume', { params: { id: applicant._id }, body: { [list]: null } }),
    onSuccess: showAnswer,
    onError: (error) => toast.error(messageOf(error, t('status.failed'))),
  });
  if (!useCanCorrect(applicant, [list]) || !applicant.resume.corrected.includes(list)) return null;
  return (
    <Button variant="ghost" busy={isPending} onClick={() => mutate()}>
      {t('correct.restore')}
    </Button>
  );
}
