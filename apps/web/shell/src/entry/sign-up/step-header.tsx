import { Box, Flex, Text } from '@muster/web/ui';
import type { ReactNode, Ref } from 'react';
import { useStrings } from '../strings';

interface StepHeaderProps {
  names: string[];
  index: number;
  /** The heading's, which can take the focus. */
  ref: Ref<HTMLParagraphElement>;
}

export function StepHeader({ names, index, ref }: StepHeaderProps): ReactNode {
  const t = useStrings();
  return (
    <>
      <Flex as="ol" gap="1.5" mb="5">
        {names.map((name, position) => (
          <Box as="li" key={name} flex="1" minW="0" aria-current={position === index ? 'step' : undefined}>
            <Box h="1" borderRadius="full" bg={position <= index ? 'accent.solid' : 'bg.emphasized'} />
            <Text
              srOnly={{ base: true, md: false }}
              pt="1.5!"
              fontSize="11px"
              color={position === index ? 'fg' : 'fg.muted'}
            >
              {name}
            </Text>
          </Box>
        ))}
      </Flex>
      <Flex align="baseline" justify="space-between" gap="3" mb="4" aria-live="polite">
        <Text as="h2" ref={ref} tabIndex={-1} outline="none" fontSize="md" fontWeight="semibold">
          {names[index]}
        </Text>
        <Text flexShrink="0" textStyle="detail" color="fg.muted">
          {t('signUp.progress', { step: index + 1, steps: names.length })}
        </Text>
      </Flex>
    </>
  );
}
