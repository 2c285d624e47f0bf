import { Box, chakra, Flex } from '@chakra-ui/react';
import { useId, type ReactNode } from 'react';
import { FieldGrid } from './fields';

const CARD = {
  '&:hover': { bg: 'bg.subtle' },
  '&:has(:checked)': { borderColor: 'accent.solid', bg: 'accent.subtle' },
};

interface RadioCardsProps<Value extends string> {
  label: string;
  hideLabel?: boolean;
  options: { value: Value; label: string; icon?: ReactNode; description?: ReactNode }[];
  value: Value;
  onChange(value: Value): void;
  /** One for each option, unless given. On a phone there is always one. */
  columns?: number;
}

/** One choice of a few. Takes the `field` of a react-hook-form `Controller`. */
export function RadioCards<Value extends string>({
  label,
  hideLabel,
  options,
  value,
  onChange,
  columns = options.length,
}: RadioCardsProps<Value>): ReactNode {
  const group = useId();
  return (
    <chakra.fieldset minW="0" textStyle="detail">
      <chakra.legend srOnly={hideLabel} mb="1.5" fontWeight="medium">
        {label}
      </chakra.legend>
      <FieldGrid columns={columns} gap="2" alignItems="stretch">
        {options.map((option, index) => (
          <chakra.label
            key={option.value}
            position="relative"
            px="3"
            py="2.5"
            borderWidth="1px"
            borderColor="border.emphasized"
            borderRadius="l2"
            bg="bg.panel"
            cursor="pointer"
            css={CARD}
          >
            <Flex as="span" align="center" gap="2" _icon={{ color: 'fg.muted' }}>
              {option.icon}
              <Box as="span" id={`${group}-${index}`} flex="1" minW="0" fontWeight="medium">
                {option.label}
              </Box>
              <chakra.input
                type="radio"
                name={group}
                value={option.value}
                checked={option.value === value}
                onChange={() => onChange(option.value)}
                aria-labelledby={`${group}-${index}`}
                aria-describedby={option.description ? `${group}-${index}-about` : undefined}
                boxSize="4"
                flexShrink="0"
                accentColor="accent.solid"
                cursor="inherit"
              />
            </Flex>
            <Box as="span" id={`${group}-${index}-about`} display="block" color="fg.muted">
              {option.description}
            </Box>
          </chakra.label>
        ))}
      </FieldGrid>
    </chakra.fieldset>
  );
}
