import { Box, Flex, Text, type FlexProps } from '@chakra-ui/react';
import { CircleAlert, CircleCheck, Info, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { PALETTES, type Tone } from '../display/badge';

export const TONE_ICONS: Record<Tone, LucideIcon> = {
  neutral: Info,
  info: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  error: CircleAlert,
};

interface NoticeProps extends FlexProps {
  tone: Tone;
  title?: string;
  actions?: ReactNode;
  ref?: Ref<HTMLDivElement>;
}

export function Notice({ tone, title, actions, children, ...rest }: NoticeProps): ReactNode {
  const Icon = TONE_ICONS[tone];
  return (
    <Flex
      colorPalette={PALETTES[tone]}
      align="center"
      wrap="wrap"
      columnGap="4"
      rowGap="2"
      px="3"
      py="2.5"
      borderWidth="1px"
      borderColor="colorPalette.muted"
      borderRadius="l2"
      bg="colorPalette.subtle"
      textStyle="detail"
      fontVariantNumeric="normal"
      {...rest}
    >
      <Flex flex="1 1 21.5rem" minW="0" gap="2.5">
        <Box color="colorPalette.fg" pt="0.5">
          <Icon />
        </Box>
        <Box flex="1" minW="0">
          {title && <Text fontWeight="semibold">{title}</Text>}
          {children}
        </Box>
      </Flex>
      {actions && (
        <Flex gap="2" wrap="wrap" ms="26px">
          {actions}
        </Flex>
      )}
    </Flex>
  );
}
