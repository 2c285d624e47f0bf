import type { DecisionRecord, JudgedRequirement } from '@muster/contracts';
import { SCORE_CATEGORIES } from '@muster/contracts/plain';
import { useFormat } from '@muster/web/i18n';
import { Box, Card, Facts, List, ListRow, Text } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings as useApplicantStrings } from '../strings';
import { useStrings } from './strings';

function Requirement({
  label,
  importance,
  verdict,
  judgedBy,
  overruled,
  evidence,
}: JudgedRequirement): ReactNode {
  const t = useStrings();
  const shared = useApplicantStrings();
  const format = useFormat();
  const judge = overruled
    ? shared('overrule.by', {
        name: overruled.by.name,
        date: format.date(overruled.at),
        verdict: shared(`evaluation.verdict.${overruled.from}`),
      })
    : t(`evaluation.judges.${judgedBy}`);
  return (
    <ListRow py="2.5" textStyle="detail" breakInside="avoid">
      <Box minW="0">
        <Text fontWeight="medium">{label}</Text>
        <Text>
          {[
            shared(`evaluation.verdict.${verdict}`),
            shared(`evaluation.importance.${importance}`),
            judge,
          ].join(' · ')}
        </Text>
        {overruled?.reason && <Text>{overruled.reason}</Text>}
        {evidence.map(({ quote }, index) => (
          <Text key={index} color="fg.muted">
            <q>{quote}</q>
          </Text>
        ))}
      </Box>
    </ListRow>
  );
}

interface Props {
  evaluation: DecisionRecord['evaluations'][number];
  number: number;
}

export function Evaluation({
  evaluation: { basis, overallScore, requirements, missedGates },
  number,
}: Props): ReactNode {
  const t = useStrings();
  const shared = useApplicantStrings();
  const format = useFormat();
  const weights = SCORE_CATEGORIES.map(
    (name) => `${shared(`evaluation.category.${name}`)} ${format.number(basis.weights[name])}`,
  );
  return (
    <Card
      flush
      title={t('evaluation.title', { number })}
      aside={[shared(`history.triggers.${basis.trigger}`), basis.by?.name, format.dateTime(basis.at)]
        .filter(Boolean)
        .join(' · ')}
    >
      <Facts
        p="4"
        borderBottomWidth={requirements.length > 0 ? '1px' : undefined}
        templateColumns={{ sm: '1fr 1fr' }}
        breakInside="avoid"
        facts={[
          { label: t('evaluation.score'), value: format.number(overallScore.value) },
          { label: t('evaluation.method'), value: overallScore.calculationMethod },
          {
            label: t('evaluation.versions'),
            value: t('evaluation.versionsOf', {
              method: basis.methodVersion,
              criteria: basis.criteriaVersion,
            }),
          },
          {
            label: t('evaluation.model'),
            value: basis.model ?? (basis.fallback ? shared('evaluation.fellBack') : t('none')),
          },
          { label: t('evaluation.weights'), value: weights.join(', ') },
          { label: t('evaluation.reasoning'), value: overallScore.reasoning },
          ...(missedGates.length > 0
            ? [{ label: shared('evaluation.gates'), value: missedGates.join('\n') }]
            : []),
        ]}
      />
      <List>
        {requirements.map((requirement) => (
          <Requirement key={requirement.id} {...requirement} />
        ))}
      </List>
    </Card>
  );
}
