import { EDUCATION_LEVELS, EXPERIENCE_LEVELS } from '@muster/contracts/plain';
import { Card, FieldGrid, SelectField, Stack, TagsField } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { Controller, useFormContext } from 'react-hook-form';
import { useStrings } from '../strings';
import type { JobValues } from './job-values';
import { TextRows } from './text-rows';

export function RequirementsCards(): ReactNode {
  const t = useStrings();
  const { register, control } = useFormContext<JobValues>();
  return (
    <>
      <Card title={t('create.requirements')}>
        <Stack gap="4">
          <TextRows name="requirements" />
          <TextRows name="responsibilities" />
        </Stack>
      </Card>
      <Card title={t('create.quickSettings')} aside={t('create.scoredIfChosen')}>
        <Stack gap="4">
          <FieldGrid>
            <SelectField
              label={t('fields.experience')}
              placeholder={t('create.unchosen')}
              options={EXPERIENCE_LEVELS.map((value) => ({ value, label: t(`experience.${value}`) }))}
              {...register('experience')}
            />
            <SelectField
              label={t('fields.education')}
              placeholder={t('create.unchosen')}
              options={EDUCATION_LEVELS.map((value) => ({ value, label: t(`education.${value}`) }))}
              {...register('education')}
            />
          </FieldGrid>
          <Controller
            control={control}
            name="skills"
            render={({ field: { value, onChange } }) => (
              <TagsField
                label={t('fields.skills')}
                hint={t('create.skillsHint')}
                maxLength={100}
                removeLabel={(skill) => t('create.removeSkill', { skill })}
                value={value}
                onChange={onChange}
              />
            )}
          />
        </Stack>
      </Card>
    </>
  );
}
