import { TextField } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from './strings';

const BOUNDS = {
  defaultMeetingDuration: { min: 5, max: 480 },
  bufferBetweenMeetings: { min: 0, max: 240 },
  dailyCap: { min: 1, max: 50 },
};

type Name = keyof typeof BOUNDS;

export function isInBounds(name: Name, typed: string): boolean {
  const text = typed.trim();
  if (text === '') return name === 'dailyCap';
  return /^\d+$/.test(text) && Number(text) >= BOUNDS[name].min && Number(text) <= BOUNDS[name].max;
}

export const capOf = (typed: string): number | null => (typed.trim() === '' ? null : Number(typed));

interface Props {
  name: Name;
  hint?: string;
  placeholder?: string;
  value: string;
  onChange(text: string): void;
}

export function NumberField({ name, value, onChange, ...rest }: Props): ReactNode {
  const t = useStrings();
  return (
    <TextField
      name={name}
      inputMode="numeric"
      autoComplete="off"
      label={t(`rules.${name}`)}
      error={isInBounds(name, value) ? undefined : { message: t('rules.wholeNumber', BOUNDS[name]) }}
      value={value}
      onChange={({ target }) => onChange(target.value)}
      {...rest}
    />
  );
}
