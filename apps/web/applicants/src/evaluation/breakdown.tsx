import type { AiEvaluation } from '@muster/contracts';
import { useFormat } from '@muster/web/i18n';
import { Box, Card, Flex, Grid, paletteOfScore, Text } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

export function Breakdown({ evaluation }: { evaluation: AiEvaluation }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const { criteria } = evaluation.evaluationCriteria;

  return (
    <Card title={t('evaluation.breakdown')} aside={t('evaluation.criteria')}>
      <Grid
        as="ul"
        columnGap="8"
        rowGap="4"
        templateColumns="repeat(auto-fill, minmax(min(100%, 15rem), 1fr))"
      >
        {evaluation.categoryScores.map(({ category, score, details }) => {
          const weight = criteria.find((criterion) => criterion.category === category)?.weight;
          return (
            <Box as="li" key={category} textStyle="detail">
              <Flex gap="2">
                <Text fontWeight="medium">{t(`evaluation.category.${category}`)}</Text>
                {weight !== undefined && (
                  <Text color="fg.muted">{t('evaluation.weight', { percent: format.percent(weight) })}</Text>
                )}
                <Box ms="auto" fontWeight="medium" fontVariantNumeric="tabular-nums">
                  {format.percent(score)}
                </Box>
              </Flex>
              <Box my="1.5" h="1" borderRadius="full" bg="bg.emphasized">
                <Box
                  h="full"
                  borderRadius="full"
                  bg={`${paletteOfScore(score)}.solid`}
                  style={{ width: `${score}%` }}
                />
              </Box>
              <Text color="fg.muted">{details[0]}</Text>
            </Box>
          );
        })}
      </Grid>
    </Card>
  );
}
