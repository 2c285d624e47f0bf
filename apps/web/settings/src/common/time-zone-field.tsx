import { timeZonesWith, useFormat } from '@muster/web/i18n';
import { SelectField } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { useStrings } from '../strings';

interface TimeZoneFieldProps {
  hint: string;
  value: string;
  onChange(zone: string): void;
}

export function TimeZoneField({ hint, value, onChange }: TimeZoneFieldProps): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const [saved] = useState(value);
  return (
    <SelectField
      label={t('timeZone')}
      hint={hint}
      options={timeZonesWith(saved, value).map((zone) => ({ value: zone, label: format.zone(zone) }))}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
