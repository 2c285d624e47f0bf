import { apiQuery, useQuery } from '@muster/web/api';
import { SCORE_CATEGORIES } from '@muster/contracts/plain';
import { useFormat } from '@muster/web/i18n';
import { Box, Card, List, ListRow, Loaded, RowsSkeleton, Score, Text } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

export function History({ applicantId: id }: { applicantId: string }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const evaluations = useQuery(apiQuery('GET /applicants/:id/evaluations', { params: { id } }));
  return (
    <Card flush title={t('history.title')}>
      <Loaded query={evaluations} failure={t('history.failed')} skeleton={<RowsSkeleton rows={1} />}>
        {({ data }) => (
          <List>
            {data.map(({ basis, aiEvaluation: { overallScore } }, index) => (
              <ListRow key={index} gap="3" py="2.5" textStyle="detail">
                <Score value={overallScore.value} />
                <Box minW="0">
                  <Text>
                    {[
                      t(`history.triggers.${basis.trigger}`),
                      basis.by?.name,
                      format.dateTime(basis.at),
                      overallScore.calculationMethod,
                    ]
                      .filter(Boolean)
                      .join(' · ')}
                  </Text>
                  <Text fontSize="xs" color="fg.muted">
                    {t('history.basis', {
                      method: basis.methodVersion,
                      criteria: basis.criteriaVersion,
                      weights: SCORE_CATEGORIES.map(
                        (name) => `${t(`evaluation.category.${name}`)} ${format.number(basis.weights[name])}`,
                      ).join(', '),
                    })}
                  </Text>
                </Box>
              </ListRow>
            ))}
          </List>
        )}
      </Loaded>
    </Card>
  );
}
