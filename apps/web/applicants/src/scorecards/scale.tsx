import { chakra, Flex } from '@muster/web/ui';
import { useId, type ReactNode } from 'react';

const STEP = {
  '&:hover': { bg: 'bg.muted' },
  '&:has(:checked)': { borderColor: 'accent.solid', bg: 'accent.solid', color: 'accent.contrast' },
  '&:has(:focus-visible)': { outline: '2px solid', outlineColor: 'accent.focusRing', outlineOffset: '2px' },
};

interface Props<Value> {
  label: string;
  steps: { value: Value; label: string }[];
  value: Value | undefined;
  invalid?: boolean;
  /** Choosing the same step again takes it back. */
  onChange(value: Value | undefined): void;
}

export function Scale<Value>({ label, steps, value, invalid, onChange }: Props<Value>): ReactNode {
  const id = useId();
  return (
    <Flex
      role="radiogroup"
      aria-labelledby={id}
      aria-invalid={invalid}
      align="center"
      wrap="wrap"
      columnGap="4"
      rowGap="1.5"
    >
      <chakra.span id={id} flex="1 1 12rem" minW="0">
        {label}
      </chakra.span>
      <Flex gap="1" wrap="wrap">
        {steps.map((step) => (
          <chakra.label
            key={step.label}
            position="relative"
            display="grid"
            placeContent="center"
            minW="9"
            h="8"
            px="2.5"
            borderWidth="1px"
            borderColor={invalid ? 'border.error' : 'border.emphasized'}
            borderRadius="l1"
            textStyle="detail"
            fontWeight="medium"
            css={STEP}
          >
            <chakra.input
              type="radio"
              name={id}
              position="absolute"
              inset="0"
              boxSize="full"
              opacity="0"
              cursor="pointer"
              checked={step.value === value}
              onChange={() => onChange(step.value)}
              onClick={() => step.value === value && onChange(undefined)}
            />
            {step.label}
          </chakra.label>
        ))}
      </Flex>
    </Flex>
  );
}
