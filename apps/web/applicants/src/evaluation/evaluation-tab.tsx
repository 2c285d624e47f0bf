import { ListChecks } from 'lucide-react';
import type { AiEvaluation, Applicant } from '@muster/contracts';
import { MINIMUM_CONFIDENCE } from '@muster/contracts/plain';
import { useFormat } from '@muster/web/i18n';
import { useCanHire } from '@muster/web/session';
import {
  Box,
  BulletList,
  Card,
  EmptyState,
  Facts,
  Flex,
  LinkButton,
  Notice,
  Prose,
  Score,
  Stack,
  Text,
} from '@muster/web/ui';
import type { ReactNode } from 'react';
import { NothingRead } from '../resume/nothing-read';
import { useStrings } from '../strings';
import { FitAnalysis, Recommendation } from './advice';
import { Breakdown } from './breakdown';
import { Flags } from './flags';
import { History } from './history';
import { ReRate } from './re-rate';
import { Requirements } from './requirements';

function Summary({ applicant, evaluation }: { applicant: Applicant; evaluation: AiEvaluation }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const { overallScore, confidence, missedGates } = evaluation;
  const fallback = applicant.evaluationBasis?.fallback;
  return (
    <Card
      title={t('evaluation.summary')}
      aside={
        <Box my={{ base: '1.5', sm: '-1' }}>
          <ReRate applicant={applicant} />
        </Box>
      }
    >
      <Stack gap="4">
        <Flex
          direction={{ base: 'column', sm: 'row' }}
          align={{ base: 'start', sm: 'center' }}
          columnGap="5"
          rowGap="3"
        >
          <Score value={overallScore.value} size="lg" />
          <Box minW="0">
            <Prose>{overallScore.reasoning}</Prose>
            <Flex mt="1" columnGap="4" wrap="wrap" textStyle="detail" color="fg.muted">
              <Text>{t('evaluation.method', { method: overallScore.calculationMethod })}</Text>
              <Text>{t('evaluation.confidence', { percent: format.percent(confidence.value) })}</Text>
            </Flex>
          </Box>
        </Flex>
        {fallback && (
          <Notice tone="info" title={t('evaluation.fellBack')}>
            {t(`evaluation.fallback.${fallback}`)}
          </Notice>
        )}
        <Flags applicant={applicant} />
        {confidence.value < MINIMUM_CONFIDENCE && (
          <Notice tone="warning">{t('evaluation.lowConfidence')}</Notice>
        )}
        {missedGates.length > 0 && (
          <Notice tone="warning" title={t('evaluation.gates')}>
            <BulletList items={missedGates} />
          </Notice>
        )}
      </Stack>
    </Card>
  );
}

/** The resume came with an import, whose job is only a title. */
function NothingToScoreAgainst({ applicant }: { applicant: Applicant }): ReactNode {
  const t = useStrings();
  return (
    <Card flush>
      <EmptyState
        icon={<ListChecks />}
        title={t('evaluation.none')}
        description={t('evaluation.onlyATitle')}
        py="16"
      >
        {useCanHire() && (
          <LinkButton to={`/jobs/${applicant.position.jobId}/edit`}>{t('evaluation.describeJob')}</LinkButton>
        )}
      </EmptyState>
    </Card>
  );
}

export function EvaluationTab({ applicant }: { applicant: Applicant }): ReactNode {
  const t = useStrings();
  const { aiEvaluation } = applicant;
  if (!aiEvaluation && applicant.evaluationBasis) return <NothingToScoreAgainst applicant={applicant} />;
  if (!aiEvaluation) return <NothingRead applicant={applicant} title={t('evaluation.none')} />;
  const { requirements, confidence } = aiEvaluation;
  return (
    <Stack gap="4">
      <Summary applicant={applicant} evaluation={aiEvaluation} />
      {requirements.length > 0 && <Requirements applicant={applicant} requirements={requirements} />}
      {aiEvaluation.categoryScores.length > 0 && <Breakdown evaluation={aiEvaluation} />}
      <Recommendation evaluation={aiEvaluation} />
      <FitAnalysis evaluation={aiEvaluation} />
      {confidence.factors.length > 0 && (
        <Card title={t('evaluation.confidenceFactors')}>
          <Facts
            facts={confidence.factors.map(({ factor, explanation }) => ({
              label: factor,
              value: explanation,
            }))}
          />
        </Card>
      )}
      <History applicantId={applicant._id} />
    </Stack>
  );
}
