import { Box, Card, chakra, Text } from '@muster/web/ui';
import { ChevronRight } from 'lucide-react';
import { useEffect, useId, useState, type ReactNode } from 'react';

interface FoldedCardProps {
  title: string;
  /** What it holds now, in a few words. */
  summary?: string;
  /** Opens it, so that the field at fault can be seen. */
  hasError?: boolean;
  children: ReactNode;
}

/** A card that most people can leave closed. Its fields stay mounted, and so are still checked. */
export function FoldedCard({ title, summary, hasError, children }: FoldedCardProps): ReactNode {
  const id = useId();
  const [isOpen, setIsOpen] = useState(false);
  const [timesForced, setTimesForced] = useState(0);
  if (hasError && !isOpen) {
    setIsOpen(true);
    setTimesForced(timesForced + 1);
  }

  // The form could not give the focus to a field that was hidden.
  useEffect(() => {
    if (timesForced > 0)
      document
        .getElementById(id)
        ?.closest('form')
        ?.querySelector<HTMLElement>('[aria-invalid=true]')
        ?.focus();
  }, [id, timesForced]);

  return (
    <Card flush as="section" aria-labelledby={`${id}-title`}>
      <h2>
        <chakra.button
          type="button"
          aria-expanded={isOpen}
          aria-controls={id}
          onClick={() => setIsOpen(!isOpen)}
          display="flex"
          flexWrap="wrap"
          alignItems="center"
          columnGap="2"
          w="full"
          px="4"
          py="3"
          borderRadius="l3"
          outlineOffset="-2px"
          textAlign="start"
          cursor="pointer"
        >
          <Box asChild color="fg.subtle" rotate={isOpen ? '90deg' : undefined}>
            <ChevronRight />
          </Box>
          <Text as="span" id={`${id}-title`} flex="1 1 auto" textStyle="heading">
            {title}
          </Text>
          <Text as="span" ps="6" truncate textStyle="detail" color="fg.muted">
            {summary}
          </Text>
        </chakra.button>
      </h2>
      <Box id={id} hidden={!isOpen} px="4" pb="var(--card-inset)">
        {children}
      </Box>
    </Card>
  );
}
