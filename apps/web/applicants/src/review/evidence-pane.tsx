import type { AiEvaluation, JudgedRequirement } from '@muster/contracts';
import { useFormat } from '@muster/web/i18n';
import { Box, chakra, Flex, Notice, Score, Stack, Text } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings as useApplicantStrings } from '../strings';
import { Masked } from './masked';
import { Quote, Verdict } from './verdict';

/** The label's button covers its whole row. */
const ROW_COVER = { content: '""', position: 'absolute', inset: '0' } as const;

interface Choosing {
  chosenId?: string;
  onChoose(id?: string): void;
}

function Requirement({
  requirement,
  chosenId,
  onChoose,
}: Choosing & { requirement: JudgedRequirement }): ReactNode {
  const t = useApplicantStrings();
  const { id, label, verdict, importance, note, evidence } = requirement;
  const isChosen = id === chosenId;
  return (
    <chakra.li
      position="relative"
      px="4"
      py="2"
      borderTopWidth="1px"
      borderColor="border.muted"
      textStyle="detail"
      boxShadow={isChosen ? 'inset 3px 0 {colors.accent.solid}' : undefined}
      _hover={evidence.length > 0 ? { bg: 'bg.subtle' } : undefined}
    >
      <Flex align="start" gap="3">
        <Text flex="1" minW="0" fontWeight="medium">
          {evidence.length === 0 ? (
            label
          ) : (
            <chakra.button
              type="button"
              aria-pressed={isChosen}
              textAlign="start"
              cursor="pointer"
              borderRadius="xs"
              _after={ROW_COVER}
              onClick={() => onChoose(isChosen ? undefined : id)}
            >
              {label}
            </chakra.button>
          )}
          {importance === 'preferred' && (
            <chakra.span ms="2" fontSize="xs" fontWeight="normal" color="fg.muted">
              {t('evaluation.importance.preferred')}
            </chakra.span>
          )}
        </Text>
        <Verdict verdict={verdict} />
      </Flex>
      {note && (
        <Text color="fg.muted">
          <Masked text={note} />
        </Text>
      )}
      {(isChosen ? evidence : evidence.slice(0, 1)).map(({ quote }, index) => (
        <Quote key={index} text={quote} />
      ))}
    </chakra.li>
  );
}

export function EvidencePane({
  evaluation,
  ...choosing
}: Choosing & { evaluation: AiEvaluation }): ReactNode {
  const t = useApplicantStrings();
  const format = useFormat();
  const { overallScore, confidence, requirements, missedGates, flags } = evaluation;
  const requiredFirst = requirements.toSorted(
    (a, b) => Number(b.importance === 'required') - Number(a.importance === 'required'),
  );
  return (
    <>
      <Stack gap="2" px="4" py="3">
        <Flex gap="3.5" align="center">
          <Score size="lg" value={overallScore.value} />
          <Box minW="0">
            <Text>{overallScore.reasoning}</Text>
            <Flex wrap="wrap" columnGap="3" mt="0.5" fontSize="xs" color="fg.muted">
              <span>{t('evaluation.method', { method: overallScore.calculationMethod })}</span>
              <span>{t('evaluation.confidence', { percent: format.percent(confidence.value) })}</span>
            </Flex>
          </Box>
        </Flex>
        {[...missedGates, ...flags.map(({ description }) => description)].map((warning) => (
          <Notice key={warning} tone="warning">
            {warning}
          </Notice>
        ))}
      </Stack>
      <ul aria-label={t('evaluation.requirements')}>
        {requiredFirst.map((requirement) => (
          <Requirement key={requirement.id} requirement={requirement} {...choosing} />
        ))}
      </ul>
    </>
  );
}
