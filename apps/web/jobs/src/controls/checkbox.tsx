import { chakra } from '@muster/web/ui';
import type { ReactNode } from 'react';

interface CheckboxProps {
  label: string;
  /** A fuller name for screen readers, where the label repeats down a list. It must contain the label. */
  fullLabel?: string;
  value: boolean;
  onChange(checked: boolean): void;
}

export function Checkbox({ label, fullLabel, value, onChange }: CheckboxProps): ReactNode {
  return (
    <chakra.label
      display="flex"
      alignItems="center"
      gap="2"
      w="fit"
      minH="6"
      textStyle="detail"
      cursor="pointer"
    >
      <chakra.input
        type="checkbox"
        aria-label={fullLabel}
        checked={value}
        onChange={({ target }) => onChange(target.checked)}
        boxSize="4"
        flexShrink="0"
        accentColor="accent.solid"
        cursor="inherit"
      />
      {label}
    </chakra.label>
  );
}
