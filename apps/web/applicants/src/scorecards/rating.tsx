import type { Recommendation } from '@muster/contracts';
import { useFormat } from '@muster/web/i18n';
import { Badge, Box, chakra, Flex, Stack, Text } from '@muster/web/ui';
import { ThumbsDown, ThumbsUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

export const RATINGS = [1, 2, 3, 4, 5];

export function RecommendationBadge({ value, count }: { value: Recommendation; count?: number }): ReactNode {
  const t = useStrings();
  const isFor = value === 'yes' || value === 'strong-yes';
  const name = t(`scorecards.recommendations.${value}`);
  return (
    <Badge tone={isFor ? 'success' : 'error'}>
      {isFor ? <ThumbsUp /> : <ThumbsDown />}
      {count === undefined ? name : t('scorecards.tally', { name, number: count })}
    </Badge>
  );
}

function Pips({ rating }: { rating: number }): ReactNode {
  return (
    <Flex aria-hidden gap="0.5" flexShrink="0">
      {RATINGS.map((step) => (
        <Box key={step} w="4" h="1.5" borderRadius="full" bg="bg.emphasized" overflow="clip">
          <Box
            h="full"
            bg="accent.solid"
            style={{ width: `${Math.max(0, Math.min(1, rating - step + 1)) * 100}%` }}
          />
        </Box>
      ))}
    </Flex>
  );
}

export function Ratings({ rows }: { rows: { text: string; rating: number; note?: string }[] }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  return (
    rows.length > 0 && (
      <Stack as="ul" gap="1.5">
        {rows.map(({ text, rating, note }, index) => (
          <Flex as="li" key={index} align="center" gap="3">
            <Text flex="1" minW="0">
              {text}{' '}
              <chakra.span ms="1" fontSize="xs" color="fg.muted" whiteSpace="nowrap">
                {note}
              </chakra.span>
            </Text>
            <Pips rating={rating} />
            <Text minW="6" textAlign="end" fontWeight="medium">
              {format.number(rating)}
              <chakra.span srOnly> {t('scorecards.outOf')}</chakra.span>
            </Text>
          </Flex>
        ))}
      </Stack>
    )
  );
}
