import type { Applicant, JudgedRequirement } from '@muster/contracts';
import { useFormat } from '@muster/web/i18n';
import { useCanHire } from '@muster/web/session';
import { Box, Card, chakra, Flex, List, ListRow, Stack, Text } from '@muster/web/ui';
import { CircleCheck, CircleDashed, Contrast } from 'lucide-react';
import type { ReactNode } from 'react';
import { ResumeBelow, useHighlight } from '../highlight/highlight';
import { useStrings } from '../strings';
import { Overrule } from './overrule';

const VERDICTS = {
  met: { Icon: CircleCheck, color: 'green.fg' },
  partial: { Icon: Contrast, color: 'orange.fg' },
  missing: { Icon: CircleDashed, color: 'red.fg' },
};

/** The label's button covers its whole row, and the row's other controls lie above it. */
const ROW_COVER = { content: '""', position: 'absolute', inset: '0' } as const;

interface Props {
  applicant: Applicant;
  requirement: JudgedRequirement;
}

function Label({ applicant, requirement: { id, label, evidence } }: Props): ReactNode {
  const [shown, toggle] = useHighlight(applicant);
  if (evidence.length === 0) return label;
  return (
    <chakra.button
      type="button"
      aria-pressed={shown === id}
      textAlign="start"
      cursor="pointer"
      borderRadius="xs"
      _after={ROW_COVER}
      onClick={() => toggle(id)}
    >
      {label}
    </chakra.button>
  );
}

function Notes({ applicant, requirement: { note, overruled, judgedBy } }: Props): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const notes = [
    note,
    judgedBy === 'built-in' && applicant.evaluationBasis?.model && t('evaluation.judgedBuiltIn'),
    overruled &&
      t('overrule.by', {
        name: overruled.by.name,
        date: format.date(overruled.at),
        verdict: t(`evaluation.verdict.${overruled.from}`),
      }),
    overruled?.reason,
  ];
  return notes.filter(Boolean).map((text, index) => (
    <Text key={index} textStyle="detail" color="fg.muted">
      {text}
    </Text>
  ));
}

function Requirement({ applicant, requirement }: Props): ReactNode {
  const t = useStrings();
  const canHire = useCanHire();
  const [shown] = useHighlight(applicant);
  const { id, verdict, importance, evidence } = requirement;
  const { Icon, color } = VERDICTS[verdict];
  return (
    <ListRow
      align="start"
      direction={{ base: 'column', sm: 'row' }}
      gap={{ base: '1', sm: '3' }}
      py="3"
      position="relative"
      boxShadow={shown === id ? 'inset 3px 0 {colors.accent.solid}' : undefined}
      _hover={evidence.length > 0 ? { bg: 'bg.subtle' } : undefined}
    >
      <Flex
        align="center"
        gap="1.5"
        w="7.75rem"
        flexShrink="0"
        color={color}
        textStyle="detail"
        fontWeight="medium"
      >
        <Icon />
        {t(`evaluation.verdict.${verdict}`)}
      </Flex>
      <Stack flex="1" gap="1" minW="0" w="full">
        <Flex align="start" gap="3">
          <Text flex="1" minW="0" fontWeight="medium" lineHeight="20px">
            <Label applicant={applicant} requirement={requirement} />
          </Text>
          <Box flexShrink="0" fontSize="xs" lineHeight="20px" color="fg.muted">
            {t(`evaluation.importance.${importance}`)}
          </Box>
          {canHire && (
            <Box position="relative" my="-1.5" mx="-2">
              <Overrule applicantId={applicant._id} requirement={requirement} />
            </Box>
          )}
        </Flex>
        <Notes applicant={applicant} requirement={requirement} />
        {evidence.map(({ quote }, index) => (
          <chakra.blockquote
            key={index}
            ps="2.5"
            borderStartWidth="2px"
            borderColor="border.emphasized"
            textStyle="detail"
            color="gray.fg"
          >
            <q>{quote}</q>
          </chakra.blockquote>
        ))}
        <ResumeBelow applicant={applicant} target={id} />
      </Stack>
    </ListRow>
  );
}

export function Requirements({
  applicant,
  requirements,
}: {
  applicant: Applicant;
  requirements: JudgedRequirement[];
}): ReactNode {
  const t = useStrings();
  const count = (wanted: JudgedRequirement['verdict']): number =>
    requirements.filter(({ verdict }) => verdict === wanted).length;
  const requiredFirst = requirements.toSorted(
    (a, b) => Number(b.importance === 'required') - Number(a.importance === 'required'),
  );
  return (
    <Card
      flush
      title={t('evaluation.requirements')}
      aside={t('evaluation.tally', {
        met: count('met'),
        partial: count('partial'),
        missing: count('missing'),
      })}
    >
      <List>
        {requiredFirst.map((requirement) => (
          <Requirement key={requirement.id} applicant={applicant} requirement={requirement} />
        ))}
      </List>
      <Text
        px="4"
        py="2.5"
        borderTopWidth="1px"
        borderColor="border.muted"
        textStyle="detail"
        color="fg.muted"
      >
        {t('highlight.advice')}
      </Text>
    </Card>
  );
}
