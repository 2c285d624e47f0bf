import { useFormat } from '@muster/web/i18n';
import { SelectField } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { useStrings } from '../strings';

/** Chromium lists these under names that their cities no longer have. */
const RENAMED: Record<string, string> = {
  'Africa/Asmera': 'Africa/Asmara',
  'America/Godthab': 'America/Nuuk',
  'Asia/Calcutta': 'Asia/Kolkata',
  'Asia/Katmandu': 'Asia/Kathmandu',
  'Asia/Rangoon': 'Asia/Yangon',
  'Asia/Saigon': 'Asia/Ho_Chi_Minh',
  'Atlantic/Faeroe': 'Atlantic/Faroe',
  'Europe/Kiev': 'Europe/Kyiv',
};

const ZONES = Intl.supportedValuesOf('timeZone').map((zone) => RENAMED[zone] ?? zone);

interface TimeZoneFieldProps {
  hint: string;
  value: string;
  onChange(zone: string): void;
}

export function TimeZoneField({ hint, value, onChange }: TimeZoneFieldProps): ReactNode {
  const t = useStrings();
  const format = useFormat();
  // The API takes aliases that the browser does not list.
  const [saved] = useState(value);
  const zones = new Set(['UTC', ...[...ZONES, saved, value].sort()]);
  return (
    <SelectField
      label={t('timeZone')}
      hint={hint}
      options={[...zones].map((zone) => ({ value: zone, label: format.zone(zone) }))}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
