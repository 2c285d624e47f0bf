import { Badge, Box, chakra, Flex, Text } from '@muster/web/ui';
import { ArrowDownRight, ArrowUpRight, Equal } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { changeOf } from '../tables/comparison';
import type { MetricId, Table } from '../tables/table';
import { useValueText } from '../tables/words';
import { FigureLink } from './figure-link';

const TRENDS = {
  up: { Icon: ArrowUpRight, sign: 1 },
  down: { Icon: ArrowDownRight, sign: -1 },
  level: { Icon: Equal, sign: 0 },
};

/** The direction that is good news. */
const BETTER: Record<MetricId, number> = { applications: 1, score: 1, hireRate: 1, timeToHire: -1 };

export const isMetric = (id: string): id is MetricId => id in BETTER;

function Trend({ change, better }: { change: number; better: number }): ReactNode {
  const t = useStrings();
  const textOf = useValueText();
  const trend = change > 0 ? 'up' : change < 0 ? 'down' : 'level';
  const { Icon, sign } = TRENDS[trend];
  return (
    <Badge tone={sign === 0 ? 'neutral' : sign === better ? 'success' : 'error'}>
      <Icon />
      <chakra.span srOnly>{t(`trends.${trend}`)}</chakra.span>{' '}
      {textOf({ column: 'share', value: Math.abs(change) })}
    </Badge>
  );
}

/** One figure, and how it has changed since the period before. */
export function Metric({ id, table }: { id: MetricId; table: Table }): ReactNode {
  const t = useStrings();
  const [now, before] = table.rows.map(({ figures }) => figures[0]);
  if (!now || !before) return null;
  const change = changeOf(now.value, before.value);

  return (
    <>
      <Flex align="center" wrap="wrap" columnGap="3" mt="-1.5">
        <Box fontSize="28px" lineHeight="36px" fontWeight="semibold" letterSpacing="-0.02em">
          <FigureLink figure={now} />
        </Box>
        {change !== null && <Trend change={change} better={BETTER[id]} />}
      </Flex>
      <Text textStyle="detail" lineHeight="24px" color="fg.muted">
        {t('labelled', { label: t('periodBefore') })} <FigureLink figure={before} of={t('periodBefore')} />
      </Text>
    </>
  );
}
