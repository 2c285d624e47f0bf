import { RECENT_DAYS } from '@muster/contracts/plain';
import { useFormat } from '@muster/web/i18n';
import { Box, chakra, Flex, Link, Skeleton, Text } from '@muster/web/ui';
import { Minus, TrendingDown, TrendingUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

export interface Change {
  amount: number;
  unit: 'percent' | 'points';
}

export interface Stat {
  label: string;
  to: string;
  /** Undefined until it has loaded, and null where there is nothing to compute it from. */
  value?: string | null;
  color?: string;
  hasFailed: boolean;
  detail?: string;
  change?: Change;
}

function Trend({ amount, unit }: Change): ReactNode {
  const t = useStrings();
  const { locale } = useFormat();
  const shown = Math.round(amount);
  const [Icon, color] =
    shown > 0 ? [TrendingUp, 'green.fg'] : shown < 0 ? [TrendingDown, 'red.fg'] : [Minus, 'fg.muted'];
  const signed = { signDisplay: 'exceptZero' } as const;
  const change =
    unit === 'percent'
      ? (shown / 100).toLocaleString(locale, { style: 'percent', ...signed })
      : t('dashboard.stats.points', { change: shown.toLocaleString(locale, signed) });
  return (
    <Text fontSize="xs" color="fg.muted">
      <chakra.span
        display="inline-flex"
        alignItems="center"
        gap="1"
        verticalAlign="bottom"
        color={color}
        fontWeight="medium"
      >
        <Icon />
        {change}
      </chakra.span>{' '}
      {t('dashboard.stats.comparedWith', { days: RECENT_DAYS })}
    </Text>
  );
}

export function StatCard({ label, to, value, color, hasFailed, detail, change }: Stat): ReactNode {
  const t = useStrings();
  return (
    <Flex
      as="li"
      position="relative"
      direction="column"
      flex="1 1 9.5rem"
      minW="0"
      px="4"
      py="3.5"
      borderWidth="1px"
      borderRadius="l3"
      bg="bg.panel"
      _hover={{ borderColor: 'border.emphasized', bg: 'bg.subtle' }}
    >
      <chakra.a asChild display="block" _after={{ content: '""', position: 'absolute', inset: 0 }}>
        <Link to={to}>
          <Box textStyle="detail" color="fg.muted">
            {label}
          </Box>
          <Box h="9" alignContent="center">
            {value ? (
              <Text
                fontSize="26px"
                lineHeight="1"
                fontWeight="semibold"
                letterSpacing="-0.02em"
                fontVariantNumeric="tabular-nums"
                color={color}
              >
                {value}
              </Text>
            ) : value === null || hasFailed ? (
              <Text textStyle="detail" color="fg.muted">
                {t(value === null ? 'dashboard.noData' : 'dashboard.stats.failed')}
              </Text>
            ) : (
              <Skeleton h="6" w="12" />
            )}
          </Box>
        </Link>
      </chakra.a>
      <Text minH="1lh" fontSize="xs" color="fg.muted">
        {detail}
      </Text>
      {change && <Trend {...change} />}
    </Flex>
  );
}
