import { EDUCATION_LEVELS, EXPERIENCE_LEVELS } from '@muster/contracts/plain';
import { Button, Card, FieldGrid, SelectField, Stack, TagsField } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { Controller, useController, useFormContext } from 'react-hook-form';
import { useStrings } from '../strings';
import type { JobValues } from './job-values';
import { skillsAfter } from './skills';
import { TextRows } from './text-rows';

const USUAL_LEVELS = { experience: 'mid-level', education: 'bachelor' };

interface LevelFieldProps {
  name: keyof typeof USUAL_LEVELS;
  options: { value: string; label: string }[];
}

/** The usual level is only offered: one that nobody chose would be advertised and scored. */
function LevelField({ name, options }: LevelFieldProps): ReactNode {
  const t = useStrings();
  const { control, setFocus } = useFormContext<JobValues>();
  const { field } = useController({ control, name });
  const usual = options.find(({ value }) => value === USUAL_LEVELS[name]);
  return (
    <Stack gap="1" align="start">
      <SelectField
        label={t(`fields.${name}`)}
        placeholder={t('create.unchosen')}
        options={options}
        {...field}
      />
      {!field.value && usual && (
        <Button
          variant="ghost"
          h="7"
          px="2"
          onClick={() => {
            field.onChange(usual.value);
            setFocus(name);
          }}
        >
          {t('create.useUsual', { level: usual.label })}
        </Button>
      )}
    </Stack>
  );
}

export function RequirementsCards(): ReactNode {
  const t = useStrings();
  const { control } = useFormContext<JobValues>();
  return (
    <>
      <Card title={t('create.requirements')}>
        <Stack gap="5">
          <TextRows name="requirements" />
          <TextRows name="responsibilities" />
          <TextRows name="benefits" />
        </Stack>
      </Card>
      <Card title={t('create.quickSettings')} aside={t('create.scoredIfChosen')}>
        <Stack gap="4">
          <FieldGrid>
            <LevelField
              name="experience"
              options={EXPERIENCE_LEVELS.map((value) => ({ value, label: t(`experience.${value}`) }))}
            />
            <LevelField
              name="education"
              options={EDUCATION_LEVELS.map((value) => ({ value, label: t(`education.${value}`) }))}
            />
          </FieldGrid>
          <Controller
            control={control}
            name="skills"
            render={({ field: { value, onChange } }) => (
              <TagsField
                label={t('fields.skills')}
                hint={t('create.skillsHint')}
                maxLength={2000}
                removeLabel={(name) => t('form.remove', { name })}
                value={value}
                onChange={(entered) => onChange(skillsAfter(value, entered))}
              />
            )}
          />
        </Stack>
      </Card>
    </>
  );
}
