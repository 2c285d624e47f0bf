import type { AiCriteria } from '@muster/contracts';
import { EDUCATION_LEVELS, WORK_TYPES } from '@muster/contracts/plain';
import { Checkbox, FieldGrid, oneOf, SelectField, TagsField } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { FieldGroup } from '../controls/field-group';
import { WholeNumberField } from '../controls/whole-number-field';
import { useStrings } from '../strings';
import { MAX_YEARS } from './criteria';

type Custom = AiCriteria['customCriteria'];

const LEVELS = ['any', ...EDUCATION_LEVELS] as const;
const ARRANGEMENTS = [...WORK_TYPES, 'flexible'] as const;

interface Part<Value> {
  value: Value;
  onChange(value: Value): void;
}

function Tags(props: Part<string[]> & { label: string; hint?: string }): ReactNode {
  const t = useStrings();
  return <TagsField {...props} maxLength={100} removeLabel={(name) => t('form.remove', { name })} />;
}

function ExperienceFields({ value, onChange }: Part<Custom['experience']>): ReactNode {
  const t = useStrings();
  return (
    <FieldGroup title={t('criteria.experience')}>
      <FieldGrid rowGap="2">
        {(['requiredTechnologies', 'preferredTechnologies'] as const).map((name) => (
          <Tags
            key={name}
            label={t(`criteria.${name}`)}
            value={value[name]}
            onChange={(tags) => onChange({ ...value, [name]: tags })}
          />
        ))}
        {(['minYears', 'preferredYears'] as const).map((name) => (
          <WholeNumberField
            key={name}
            label={t(`criteria.${name}`)}
            max={MAX_YEARS}
            value={value[name]}
            onChange={(years) => onChange({ ...value, [name]: years })}
          />
        ))}
      </FieldGrid>
    </FieldGroup>
  );
}

function EducationFields({ value, onChange }: Part<Custom['education']>): ReactNode {
  const t = useStrings();
  return (
    <FieldGroup title={t('criteria.education')}>
      <FieldGrid>
        <SelectField
          label={t('criteria.minimumLevel')}
          options={LEVELS.map((level) => ({ value: level, label: t(`education.${level}`) }))}
          value={value.minimumLevel}
          onChange={({ target }) =>
            onChange({ ...value, minimumLevel: oneOf(LEVELS, target.value) ?? 'any' })
          }
        />
        <Tags
          label={t('criteria.preferredFields')}
          value={value.preferredFields}
          onChange={(preferredFields) => onChange({ ...value, preferredFields })}
        />
      </FieldGrid>
    </FieldGroup>
  );
}

function LocationFields({ value, onChange }: Part<Custom['location']>): ReactNode {
  const t = useStrings();
  return (
    <FieldGroup title={t('fields.location')} hint={t('criteria.locationHint')}>
      <FieldGrid>
        <SelectField
          label={t('criteria.remotePreference')}
          options={ARRANGEMENTS.map((type) => ({ value: type, label: t(`workType.${type}`) }))}
          value={value.remotePreference}
          onChange={({ target }) =>
            onChange({ ...value, remotePreference: oneOf(ARRANGEMENTS, target.value) ?? 'flexible' })
          }
        />
        {value.remotePreference !== 'remote' && (
          <Tags
            label={t('criteria.preferredLocations')}
            value={value.preferredLocations}
            onChange={(preferredLocations) => onChange({ ...value, preferredLocations })}
          />
        )}
      </FieldGrid>
      <Checkbox
        label={t('criteria.travelRequired')}
        w="fit"
        checked={value.travelRequired}
        onChange={(travelRequired) => onChange({ ...value, travelRequired, travelPercentage: 0 })}
      />
      {value.travelRequired && (
        <FieldGrid>
          <WholeNumberField
            label={t('criteria.travelPercentage')}
            max={100}
            value={value.travelPercentage}
            onChange={(travelPercentage) => onChange({ ...value, travelPercentage })}
          />
        </FieldGrid>
      )}
    </FieldGroup>
  );
}

function GateFields({ value, onChange }: Part<AiCriteria['matchingPreferences']>): ReactNode {
  const t = useStrings();
  return (
    <FieldGroup title={t('criteria.preferences')} hint={t('criteria.preferencesHint')}>
      {(['mustMeetAllRequired', 'experienceYears'] as const).map((name) => (
        <Checkbox
          key={name}
          label={t(`criteria.${name}`)}
          w="fit"
          checked={value[name]}
          onChange={(on) => onChange({ ...value, [name]: on })}
        />
      ))}
      <FieldGrid>
        <WholeNumberField
          label={t('criteria.skillMatchPercentage')}
          hint={t('criteria.skillMatchHint')}
          max={100}
          value={value.skillMatchPercentage}
          onChange={(skillMatchPercentage) => onChange({ ...value, skillMatchPercentage })}
        />
      </FieldGrid>
    </FieldGroup>
  );
}

export function CriteriaFields({ value, onChange }: Part<AiCriteria>): ReactNode {
  const t = useStrings();
  const part = <Name extends keyof Custom>(name: Name): Part<Custom[Name]> => ({
    value: value.customCriteria[name],
    onChange: (changed) =>
      onChange({ ...value, customCriteria: { ...value.customCriteria, [name]: changed } }),
  });
  return (
    <>
      <Tags label={t('criteria.skills')} hint={t('criteria.skillsHint')} {...part('skills')} />
      <ExperienceFields {...part('experience')} />
      <EducationFields {...part('education')} />
      <LocationFields {...part('location')} />
      <GateFields
        value={value.matchingPreferences}
        onChange={(matchingPreferences) => onChange({ ...value, matchingPreferences })}
      />
    </>
  );
}
