import type { AiEvaluation, JudgedRequirement } from '@muster/contracts';
import { useFormat } from '@muster/web/i18n';
import { Box, chakra, Flex, Notice, Score, Stack, Text } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings as useApplicantStrings } from '../strings';
import { Masked } from './masked';
import { JUDGEMENTS, Quote, Verdict } from './verdict';

const REQUIREMENTS = {
  ...JUDGEMENTS,
  textStyle: 'detail',
  '& li': { position: 'relative', px: '4', py: '2', borderTopWidth: '1px', borderColor: 'border.muted' },
  '& li:has(button):hover': { bg: 'bg.subtle' },
  '& li:has([aria-pressed=true])': { boxShadow: 'inset 3px 0 {colors.accent.solid}' },
  '& li > div': { display: 'flex', alignItems: 'start', gap: '3' },
  '& li > div > p': { flex: '1', minW: '0', fontWeight: 'medium' },
  '& li > p': { color: 'fg.muted' },
  '& small': { ms: '2', fontSize: 'xs', fontWeight: 'normal', color: 'fg.muted' },
  '& button': { textAlign: 'start', cursor: 'pointer', borderRadius: 'xs' },
  // The label's button covers its whole row.
  '& button::after': { content: '""', position: 'absolute', inset: '0' },
} as const;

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
    <li>
      <div>
        <p>
          {evidence.length === 0 ? (
            label
          ) : (
            <button type="button" aria-pressed={isChosen} onClick={() => onChoose(isChosen ? undefined : id)}>
              {label}
            </button>
          )}
          {importance === 'preferred' && <small>{t('evaluation.importance.preferred')}</small>}
        </p>
        <Verdict verdict={verdict} />
      </div>
      {note && (
        <p>
          <Masked text={note} />
        </p>
      )}
      {(isChosen ? evidence : evidence.slice(0, 1)).map(({ quote }, index) => (
        <Quote key={index} text={quote} />
      ))}
    </li>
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
      <chakra.ul css={REQUIREMENTS} aria-label={t('evaluation.requirements')}>
        {requiredFirst.map((requirement) => (
          <Requirement key={requirement.id} requirement={requirement} {...choosing} />
        ))}
      </chakra.ul>
    </>
  );
}
