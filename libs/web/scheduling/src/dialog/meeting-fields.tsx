import type { InterviewType } from '@muster/contracts';
import { INTERVIEW_DURATIONS, INTERVIEW_TYPES, LIMITS } from '@muster/contracts/plain';
import { useCommonStrings } from '@muster/web/i18n';
import { FieldGrid, SelectField, TextAreaField, TextField } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useFormState, type UseFormReturn } from 'react-hook-form';
import { useStrings } from '../strings';
import type { Values } from './values';

interface Props {
  form: UseFormReturn<Values>;
  type: InterviewType;
  /** Offered beside the usual lengths. */
  firstDuration: number;
}

export function MeetingFields({ form: { register, control }, type, firstDuration }: Props): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const { errors } = useFormState({ control });
  const durations = [...new Set([...INTERVIEW_DURATIONS, firstDuration])].sort((a, b) => a - b);
  return (
    <>
      <FieldGrid>
        <SelectField
          label={t('meeting.type')}
          options={INTERVIEW_TYPES.map((value) => ({ value, label: common(`interviewType.${value}`) }))}
          {...register('type')}
        />
        <SelectField
          label={t('meeting.duration')}
          options={durations.map((count) => ({
            value: String(count),
            label: t('meeting.minutes', { count }),
          }))}
          error={errors.duration}
          {...register('duration')}
        />
      </FieldGrid>
      {type === 'video' ? (
        <TextField
          key="videoLink"
          type="url"
          label={t('meeting.place.video')}
          hint={t('meeting.linkHint')}
          error={errors.videoLink}
          {...register('videoLink')}
        />
      ) : (
        <TextField
          key="location"
          label={t(`meeting.place.${type}`)}
          hint={t('meeting.locationHint')}
          maxLength={500}
          error={errors.location}
          {...register('location')}
        />
      )}
      <TextAreaField
        label={t('meeting.notes')}
        hint={t('meeting.notesHint')}
        rows={2}
        maxLength={LIMITS.noteCharacters}
        error={errors.notes}
        {...register('notes')}
      />
    </>
  );
}
