import type { AiEvaluation } from '@muster/contracts';
import { useFormat } from '@muster/web/i18n';
import { Box, Card, Flex, Grid, Prose, Section, Stack, Text } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

export function Recommendation({ evaluation }: { evaluation: AiEvaluation }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const { reasoning, keyFactors } = evaluation.hiringRecommendation;
  return (
    <Card title={t('evaluation.recommendation')}>
      <Stack gap="3">
        <Prose>{reasoning}</Prose>
        <Section level="h3" title={t('evaluation.keyFactors')}>
          <Flex as="ul" wrap="wrap" columnGap="5" rowGap="1" textStyle="detail">
            {keyFactors.map(({ factor, impact }) => (
              <Flex as="li" key={factor} gap="1.5">
                <Text color="fg.muted">{factor}</Text>
                <Text fontWeight="medium">{format.percent(impact)}</Text>
              </Flex>
            ))}
          </Flex>
        </Section>
      </Stack>
    </Card>
  );
}

function Points({
  title,
  points,
}: {
  title: string;
  points: { description: string; details: string[] }[];
}): ReactNode {
  return (
    points.length > 0 && (
      <Section level="h3" title={title}>
        <Stack as="ul" gap="2" textStyle="detail">
          {points.map(({ description, details }, index) => (
            <Box as="li" key={index}>
              <Text>{description}</Text>
              <Text fontSize="xs" color="fg.muted">
                {details.join(' · ')}
              </Text>
            </Box>
          ))}
        </Stack>
      </Section>
    )
  );
}

export function FitAnalysis({ evaluation }: { evaluation: AiEvaluation }): ReactNode {
  const t = useStrings();
  const { strengths, gaps, developmentAreas } = evaluation.contextualFeedback;
  return (
    <Card title={t('fit.title')}>
      <Grid gap="5" alignItems="start" templateColumns="repeat(auto-fit, minmax(min(100%, 13rem), 1fr))">
        <Points
          title={t('fit.strengths')}
          points={strengths.map(({ description, category }) => ({
            description,
            details: [t(`evaluation.category.${category}`)],
          }))}
        />
        <Points
          title={t('fit.gaps')}
          points={gaps.map(({ description, category, importance }) => ({
            description,
            details: [t(`evaluation.category.${category}`), t(`evaluation.importance.${importance}`)],
          }))}
        />
        <Points
          title={t('fit.development')}
          points={developmentAreas.map(({ description, area, priority }) => ({
            description,
            details: [t(`evaluation.category.${area}`), t(`fit.priority.${priority}`)],
          }))}
        />
      </Grid>
    </Card>
  );
}
