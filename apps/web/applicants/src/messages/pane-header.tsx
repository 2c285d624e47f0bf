import { Box, Flex, IconButton, Text } from '@muster/web/ui';
import { ArrowLeft } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useStrings } from './strings';

interface PaneHeaderProps {
  title: string;
  subtitle: string;
  onBack(): void;
  children: ReactNode;
}

/** Heads what is open beside the list, or on a phone in its place. */
export function PaneHeader({ title, subtitle, onBack, children }: PaneHeaderProps): ReactNode {
  const t = useStrings();
  const heading = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    // On a phone, the link that had the focus has gone with the list.
    const focused = document.activeElement;
    if (focused === document.body || focused?.getClientRects().length === 0) heading.current?.focus();
  }, []);
  return (
    <Flex align="center" gap="2" minH="14" px={{ base: '2', md: '5' }} borderBottomWidth="1px">
      <IconButton hideFrom="md" label={t('back')} onClick={onBack}>
        <ArrowLeft />
      </IconButton>
      <Box flex="1" minW="0">
        <Text as="h2" ref={heading} tabIndex={-1} outline="none!" textStyle="heading" truncate>
          {title}
        </Text>
        <Text fontSize="xs" color="fg.muted" truncate title={subtitle}>
          {subtitle}
        </Text>
      </Box>
      {children}
    </Flex>
  );
}
