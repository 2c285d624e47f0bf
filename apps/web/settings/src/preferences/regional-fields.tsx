import type { Preferences } from '@muster/contracts';
import {
  DATE_FORMATS,
  LANGUAGES,
  usualDateFormat,
  type DateFormat,
  type Language,
} from '@muster/contracts/plain';
import { LANGUAGE_NAMES, useFormat } from '@muster/web/i18n';
import { FieldGrid, SelectField, useNow } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { TimeZoneField } from '../common/time-zone-field';
import { useStrings } from '../strings';

type Regional = Preferences['preferences'];

interface RegionalFieldsProps {
  value: Regional;
  onChange(value: Regional): void;
}

/** A date format that is only the old language's usual one follows the new language. */
function inLanguage(value: Regional, language: Language): Regional {
  const follows = value.dateFormat === usualDateFormat(value.language);
  return { ...value, language, dateFormat: follows ? usualDateFormat(language) : value.dateFormat };
}

export function RegionalFields({ value, onChange }: RegionalFieldsProps): ReactNode {
  const t = useStrings();
  const example = useFormat().dateIn(value.dateFormat, new Date(useNow()));

  return (
    <FieldGrid columns={3}>
      <SelectField
        label={t('regional.language')}
        options={LANGUAGES.map((language) => ({ value: language, label: LANGUAGE_NAMES[language] }))}
        value={value.language}
        onChange={({ target }) => onChange(inLanguage(value, target.value as Language))}
      />
      <TimeZoneField
        hint={t('regional.timeZoneHint')}
        value={value.timezone}
        onChange={(timezone) => onChange({ ...value, timezone })}
      />
      <SelectField
        label={t('regional.dateFormat')}
        hint={t('regional.dateExample', { example })}
        options={DATE_FORMATS.map((pattern) => ({
          value: pattern,
          label: t(`regional.patterns.${pattern}`),
        }))}
        value={value.dateFormat}
        onChange={({ target }) => onChange({ ...value, dateFormat: target.value as DateFormat })}
      />
    </FieldGrid>
  );
}
