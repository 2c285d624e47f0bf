import type { JudgedRequirement } from '@muster/contracts';
import { Box, Card, chakra, Flex, List, ListRow, Stack, Text } from '@muster/web/ui';
import { CircleCheck, CircleDashed, Contrast } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

const VERDICTS = {
  met: { Icon: CircleCheck, color: 'green.fg' },
  partial: { Icon: Contrast, color: 'orange.fg' },
  missing: { Icon: CircleDashed, color: 'red.fg' },
};

function Requirement({ requirement }: { requirement: JudgedRequirement }): ReactNode {
  const t = useStrings();
  const { label, verdict, importance, note, evidence } = requirement;
  const { Icon, color } = VERDICTS[verdict];
  return (
    <ListRow align="start" direction={{ base: 'column', sm: 'row' }} gap={{ base: '1', sm: '3' }} py="3">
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
        <Flex align="baseline" justify="space-between" gap="3">
          <Text minW="0" fontWeight="medium" lineHeight="20px">
            {label}
          </Text>
          <Box flexShrink="0" fontSize="xs" color="fg.muted">
            {t(`evaluation.importance.${importance}`)}
          </Box>
        </Flex>
        {note && (
          <Text textStyle="detail" color="fg.muted">
            {note}
          </Text>
        )}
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
      </Stack>
    </ListRow>
  );
}

export function Requirements({ requirements }: { requirements: JudgedRequirement[] }): ReactNode {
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
          <Requirement key={requirement.id} requirement={requirement} />
        ))}
      </List>
    </Card>
  );
}
