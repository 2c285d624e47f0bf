import type { Breakdown, Estimate, GroupFigures } from '@muster/contracts';
import { useFormat } from '@muster/web/i18n';
import { Badge, Box, Card, DataTable, Flex, Text, type Column } from '@muster/web/ui';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from './strings';

export const DIMENSIONS = ['sex', 'ethnicity', 'intersection'] as const;

type Row = GroupFigures & { _id: string };

const PERCENT = { style: 'percent', minimumFractionDigits: 1 } as const;
const RATIO = { minimumFractionDigits: 2, maximumFractionDigits: 2 } as const;

function Aside({ children }: { children: string }): ReactNode {
  return (
    <Text fontSize="xs" color="fg.muted">
      {children}
    </Text>
  );
}

function Estimated({ estimate, as }: { estimate: Estimate; as: Intl.NumberFormatOptions }): ReactNode {
  const t = useStrings();
  const { format } = new Intl.NumberFormat(useFormat().locale, as);
  return (
    <Box>
      <Text fontWeight="medium">{format(estimate.value)}</Text>
      <Aside>{t('interval', { low: format(estimate.low), high: format(estimate.high) })}</Aside>
    </Box>
  );
}

function Ratio({ impactRatio, isHighest, isUnderTwoPercent, isBelowFourFifths }: GroupFigures): ReactNode {
  const t = useStrings();
  const { locale } = useFormat();
  if (!impactRatio) return <Aside>{t(isUnderTwoPercent ? 'underTwoPercent' : 'noComparison')}</Aside>;
  if (isHighest)
    return (
      <>
        <Text fontWeight="medium">{impactRatio.value.toLocaleString(locale, RATIO)}</Text>
        <Aside>{t('highest')}</Aside>
      </>
    );
  // A flagged 0.798 must not read as 0.80.
  const value = isBelowFourFifths ? Math.min(impactRatio.value, 0.79) : impactRatio.value;
  return (
    <Flex align="center" wrap="wrap" columnGap="3" rowGap="1">
      <Estimated estimate={{ ...impactRatio, value }} as={RATIO} />
      {isBelowFourFifths && (
        <Badge tone="warning">
          <TriangleAlert />
          {t('flag')}
        </Badge>
      )}
      {isBelowFourFifths && impactRatio.high >= 1 && <Aside>{t('couldBeChance')}</Aside>}
    </Flex>
  );
}

interface Props {
  dimension: (typeof DIMENSIONS)[number];
  breakdown: Breakdown;
  isScore: boolean;
}

export function BreakdownCard({
  dimension,
  breakdown: { groups, unknown, notShown },
  isScore,
}: Props): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const nameOf = ({ sex, ethnicity }: Breakdown['groups'][number]): string =>
    [ethnicity, sex].flatMap((name) => (name ? t(`groups.${name}`) : [])).join(' · ');
  const rows = groups.flatMap((group) => (group.figures ? { _id: nameOf(group), ...group.figures } : []));
  const hidden = groups.filter(({ figures }) => !figures).map(nameOf);

  const columns: Column<Row>[] = [
    {
      header: t('columns.group'),
      cell: ({ _id: name, selected, applicants }) => (
        <>
          <Text fontWeight="medium" hyphens="auto">
            {name}
          </Text>
          <Box hideFrom="lg">
            <Aside>{t('outOf', { selected, applicants })}</Aside>
          </Box>
        </>
      ),
    },
    {
      header: t('columns.applicants'),
      cell: (row) => format.number(row.applicants),
      from: 'lg',
      width: '12%',
    },
    {
      header: t(isScore ? 'columns.above' : 'columns.selected'),
      cell: (row) => format.number(row.selected),
      from: 'lg',
      width: '16%',
    },
    {
      header: t('columns.rate'),
      cell: (row) => <Estimated estimate={row.rate} as={PERCENT} />,
      width: { base: '26%', lg: '16%' },
    },
    { header: t('columns.ratio'), cell: (row) => <Ratio {...row} />, width: { base: '37%', lg: '32%' } },
  ];

  return (
    <Card
      flush
      title={t(`dimensions.${dimension}`)}
      aside={
        unknown === null ? t('unknownOrHidden', { people: notShown }) : t('unknown', { people: unknown })
      }
    >
      {rows.length > 0 && <DataTable label={t(`dimensions.${dimension}`)} columns={columns} rows={rows} />}
      {hidden.length > 0 && (
        <Text
          px="4"
          py="2.5"
          borderTopWidth={rows.length > 0 ? '1px' : undefined}
          textStyle="detail"
          color="fg.muted"
        >
          {t('hidden', { groups: hidden.join('; ') })}
        </Text>
      )}
    </Card>
  );
}
