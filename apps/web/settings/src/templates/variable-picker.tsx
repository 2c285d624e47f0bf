import { TEMPLATE_VARIABLES } from '@muster/contracts/plain';
import { Box, Button, Flex, Text } from '@muster/web/ui';
import { useId, type ReactNode } from 'react';
import { useStrings } from './strings';

/** A column beside the sections, and a row above them on a phone. */
export function VariablePicker({ onPick }: { onPick(variable: string): void }): ReactNode {
  const t = useStrings();
  const titleId = useId();
  return (
    <Box
      role="group"
      aria-labelledby={titleId}
      position="sticky"
      top="12"
      zIndex="1"
      order={{ base: -1, md: 0 }}
      alignSelf={{ md: 'start' }}
      flex={{ md: '0 0 12.5rem' }}
      minW="0"
      py="1"
      bg="bg"
    >
      <Text id={titleId} textStyle="detail" fontWeight="medium">
        {t('variables.title')}
      </Text>
      <Text hideBelow="md" fontSize="xs" color="fg.muted">
        {t('variables.hint')}
      </Text>
      <Flex
        mt="1.5"
        gap="1"
        wrap={{ md: 'wrap' }}
        maxH="calc(100dvh - 12rem)"
        overflow="auto"
        scrollbarWidth="thin"
      >
        {TEMPLATE_VARIABLES.map((name) => (
          <Button
            key={name}
            h={{ base: '8', md: '6' }}
            px="2"
            fontSize="xs"
            fontWeight="normal"
            outlineOffset="-2px"
            title={`{{${name}}}`}
            onClick={() => onPick(`{{${name}}}`)}
          >
            {t(`variables.names.${name}`)}
          </Button>
        ))}
      </Flex>
    </Box>
  );
}
