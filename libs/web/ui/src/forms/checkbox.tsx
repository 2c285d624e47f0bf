import { chakra, type HTMLChakraProps } from '@chakra-ui/react';
import type { MouseEvent, ReactNode } from 'react';

interface CheckboxProps extends Omit<HTMLChakraProps<'label'>, 'onChange'> {
  label: string;
  hideLabel?: boolean;
  /** A fuller name for screen readers, where the label repeats down a list. It must contain the label. */
  fullLabel?: string;
  /** `mixed` stands for a group of which some are chosen. */
  checked: boolean | 'mixed';
  disabled?: boolean;
  onChange(checked: boolean, keys: Pick<MouseEvent, 'shiftKey'>): void;
}

export function Checkbox({
  label,
  hideLabel,
  fullLabel,
  checked,
  disabled,
  onChange,
  tabIndex,
  ...rest
}: CheckboxProps): ReactNode {
  return (
    <chakra.label
      position="relative"
      display="flex"
      alignItems="center"
      gap="2"
      minH="6"
      minW="6"
      textStyle="detail"
      cursor={disabled ? undefined : 'pointer'}
      {...rest}
    >
      <chakra.input
        type="checkbox"
        aria-label={fullLabel}
        flexShrink="0"
        boxSize="4"
        accentColor="accent.solid"
        cursor="inherit"
        tabIndex={tabIndex}
        disabled={disabled}
        checked={checked === true}
        ref={(input: HTMLInputElement | null) => {
          if (input) input.indeterminate = checked === 'mixed';
        }}
        onChange={({ target, nativeEvent }) =>
          onChange(target.checked, { shiftKey: 'shiftKey' in nativeEvent && nativeEvent.shiftKey === true })
        }
      />
      <chakra.span srOnly={hideLabel} minW="0">
        {label}
      </chakra.span>
    </chakra.label>
  );
}
