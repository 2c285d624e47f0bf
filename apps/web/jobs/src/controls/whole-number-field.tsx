import { TextField } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { useStrings } from '../strings';

export const isWholeUpTo = (max: number, value: number): boolean =>
  Number.isInteger(value) && value >= 0 && value <= max;

interface WholeNumberFieldProps {
  label: string;
  hint?: string;
  max: number;
  value: number;
  onChange(value: number): void;
}

/** An empty field means 0. A number out of range is kept, and marked. */
export function WholeNumberField({ value, onChange, ...field }: WholeNumberFieldProps): ReactNode {
  const t = useStrings();
  const [typed, setTyped] = useState<string>();
  const message = t('form.wholeNumber', { min: 0, max: field.max });
  return (
    <TextField
      {...field}
      type="number"
      min={0}
      error={isWholeUpTo(field.max, value) ? undefined : { message }}
      value={typed ?? value}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(Number(target.value));
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}
