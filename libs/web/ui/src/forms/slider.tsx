import { Box, chakra, Flex, Text } from '@chakra-ui/react';
import { useId, type CSSProperties, type ReactNode } from 'react';

const TRACK = {
  h: '1',
  borderRadius: 'full',
  background: 'linear-gradient(to right, var(--tint) var(--filled), {colors.border.emphasized} 0)',
};

const THUMB = {
  appearance: 'none',
  boxSizing: 'border-box',
  boxSize: '4',
  mt: '-1.5',
  border: '2px solid var(--tint)',
  borderRadius: 'full',
  bg: 'bg.panel',
};

const RANGE = {
  '--tint': 'colors.accent.solid',
  '&:disabled': { '--tint': 'colors.gray.solid', cursor: 'not-allowed', opacity: 0.6 },
  '&::-webkit-slider-runnable-track': TRACK,
  '&::-moz-range-track': TRACK,
  '&::-webkit-slider-thumb': THUMB,
  '&::-moz-range-thumb': THUMB,
};

interface SliderProps {
  label: string;
  hint?: string;
  value: number;
  /** The value in words, where the bare number would not do. */
  valueText?: string;
  onChange(value: number): void;
  min: number;
  max: number;
  step?: number;
  disabled?: boolean;
}

/** Takes the `field` of a react-hook-form `Controller`. A value out of range is kept until it is moved. */
export function Slider({ label, hint, value, valueText, onChange, ...range }: SliderProps): ReactNode {
  const id = useId();
  const { min, max, step, disabled } = range;
  return (
    <Box minW="0" textStyle="detail">
      <Flex justify="space-between" gap="3">
        <chakra.label htmlFor={id} fontWeight="medium" minW="0">
          {label}
        </chakra.label>
        <Box aria-hidden flexShrink="0" color="fg.muted">
          {valueText ?? value}
        </Box>
      </Flex>
      <chakra.input
        id={id}
        type="range"
        {...{ min, max, step, disabled, value }}
        aria-valuetext={valueText}
        aria-describedby={hint && `${id}-hint`}
        onChange={({ target }) => onChange(target.valueAsNumber)}
        style={{ '--filled': `${((value - min) / (max - min)) * 100}%` } as CSSProperties}
        display="block"
        w="full"
        h="6"
        appearance="none"
        bg="transparent"
        borderRadius="l1"
        cursor="pointer"
        css={RANGE}
      />
      {hint && (
        <Text id={`${id}-hint`} fontSize="xs" color="fg.muted">
          {hint}
        </Text>
      )}
    </Box>
  );
}
