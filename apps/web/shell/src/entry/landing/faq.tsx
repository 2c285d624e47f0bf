import { Card, chakra, Text } from '@muster/web/ui';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

const QUESTIONS = ['scoring', 'rejection', 'data', 'cost'] as const;

const OPEN_CHEVRON = { '&[open] .lucide': { rotate: '180deg' } };

export function Faq(): ReactNode {
  const t = useStrings();
  return (
    <Card flush divideY="1px" divideColor="border.muted">
      {QUESTIONS.map((question) => (
        // Sharing a name makes the browser keep only one open.
        <chakra.details key={question} name="faq" css={OPEN_CHEVRON}>
          <chakra.summary
            display="flex"
            alignItems="center"
            justifyContent="space-between"
            gap="4"
            p="4"
            fontWeight="medium"
            cursor="pointer"
            outlineOffset="-4px!"
            _hover={{ bg: 'bg.subtle' }}
          >
            {t(`landing.faq.${question}.question`)}
            <ChevronDown />
          </chakra.summary>
          <Text px="4" pt="1" pb="4" maxW="3xl" lineHeight="1.6" color="fg.muted">
            {t(`landing.faq.${question}.answer`)}
          </Text>
        </chakra.details>
      ))}
    </Card>
  );
}
