import type { Scorecard, Scorecards } from '@muster/contracts';
import { RECOMMENDATIONS } from '@muster/contracts/plain';
import { useFormat } from '@muster/web/i18n';
import { Avatar, Box, Card, Facts, Flex, List, Prose, Stack, Text, useStageName } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { Ratings, RecommendationBadge } from './rating';

export function Summary({ recommendations, attributes }: Scorecards['summary']): ReactNode {
  const t = useStrings();
  const given = RECOMMENDATIONS.toReversed().filter((value) => recommendations[value] > 0);
  return (
    <Card title={t('scorecards.summary')}>
      <Stack gap="3">
        <Flex gap="1.5" wrap="wrap">
          {given.map((value) => (
            <RecommendationBadge key={value} value={value} count={recommendations[value]} />
          ))}
        </Flex>
        <Ratings
          rows={attributes.map(({ text, mean, count }) => ({
            text,
            rating: mean,
            note: t('scorecards.ratings', { count }),
          }))}
        />
      </Stack>
    </Card>
  );
}

function SubmittedCard({
  by,
  stage,
  savedAt,
  recommendation,
  ratings,
  answers,
  comment,
}: Scorecard): ReactNode {
  const format = useFormat();
  const stageName = useStageName();
  return (
    <Stack as="li" gap="3" p="4">
      <Flex align="center" gap="2.5" wrap="wrap">
        <Avatar name={by.name} />
        <Box flex="1 1 8rem" minW="0">
          <Text as="h3" fontWeight="medium">
            {by.name}
          </Text>
          <Text fontSize="xs" color="fg.muted">{`${stageName(stage)} · ${format.dateTime(savedAt)}`}</Text>
        </Box>
        {recommendation && <RecommendationBadge value={recommendation} />}
      </Flex>
      {comment && <Prose>{comment}</Prose>}
      <Ratings rows={ratings} />
      {answers.length > 0 && (
        <Facts facts={answers.map(({ text, answer }) => ({ label: text, value: answer }))} />
      )}
    </Stack>
  );
}

export function Submitted({ cards }: { cards: Scorecard[] }): ReactNode {
  const t = useStrings();
  return (
    <Card flush title={t('scorecards.submitted')}>
      <List>
        {cards.map((card) => (
          <SubmittedCard key={card._id} {...card} />
        ))}
      </List>
    </Card>
  );
}
