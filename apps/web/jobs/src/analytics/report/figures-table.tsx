import { Box, chakra, Flex } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { paired } from '../tables/comparison';
import { figureIn, type Figure, type Row, type Table } from '../tables/table';
import { useValueText } from '../tables/words';
import { FigureLink } from './figure-link';

function Earlier({ figure, of }: { figure: Figure; of?: string }): ReactNode {
  const t = useStrings();
  if (figure.doesNotApply) return null;
  return (
    <Box fontSize="xs" fontWeight="normal" color="fg.muted" whiteSpace="nowrap">
      <chakra.span srOnly>{t('before')}</chakra.span>{' '}
      <FigureLink figure={figure} of={[t('periodBefore'), of].filter(Boolean).join(', ')} />
    </Box>
  );
}

export function Totals({ table, before }: { table: Table; before?: Table }): ReactNode {
  const t = useStrings();
  if (table.totals.length === 0) return null;
  return (
    <Flex as="dl" wrap="wrap" columnGap="8" rowGap="2" mb="4">
      {table.totals.map((figure, index) => (
        <Box key={figure.column}>
          <Box as="dt" fontSize="xs" color="fg.muted">
            {t(`columns.${figure.column}`)}
          </Box>
          <Box as="dd" fontSize="lg" fontWeight="semibold">
            <FigureLink figure={figure} />
            {before?.totals[index] && <Earlier figure={before.totals[index]} />}
          </Box>
        </Box>
      ))}
    </Flex>
  );
}

const CELLS = {
  '& :is(th, td)': { px: '3', py: 'calc(var(--cell-y) - 2px)', textAlign: 'end', verticalAlign: 'baseline' },
  '& :is(th, td):first-of-type:not(td)': {
    ps: '0',
    textAlign: 'start',
    minW: '32',
    overflowWrap: 'anywhere',
  },
  '& :is(th, td):last-child': { pe: '0' },
  '& thead th': { fontSize: 'xs', fontWeight: 'medium', color: 'fg.muted', verticalAlign: 'bottom' },
  '& tbody tr': { borderTopWidth: '1px', borderColor: 'border.muted', breakInside: 'avoid' },
  '& tbody th': { fontWeight: 'medium' },
};

interface FiguresTableProps {
  table: Table;
  /** Its name, where that is not the card's. */
  label?: string;
  /** Puts the earlier value under each figure. */
  before?: Table;
  /** For screen readers only, beside a chart. It has no links, which would be stops that nobody sees. */
  unseen?: boolean;
}

export function FiguresTable({ table, label, before, unseen }: FiguresTableProps): ReactNode {
  const t = useStrings();
  const textOf = useValueText();
  const rows: [Row, Row?][] = before ? paired(table, before) : table.rows.map((row) => [row]);
  const name = label ?? t(`cards.${table.id}.title`);

  return (
    <Box
      {...(unseen
        ? { srOnly: true }
        : { position: 'relative', overflowX: 'auto', tabIndex: 0, role: 'group', 'aria-label': name })}
    >
      <chakra.table
        aria-label={name}
        w="full"
        textStyle="detail"
        css={CELLS}
        _print={{ fontSize: '11px', '& :is(th, td)': { px: '1!', py: '0!' } }}
      >
        <thead>
          <tr>
            <th scope="col">{t(`rows.${table.rowsAre}`)}</th>
            {table.columns.map((column) => (
              <th key={column} scope="col">
                {t(`columns.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([row, earlier]) => (
            <tr key={row.key}>
              <th scope="row">{row.name}</th>
              {row.figures.map((figure) => (
                <td key={figure.column}>
                  {unseen ? textOf(figure) : <FigureLink figure={figure} of={row.name} />}
                  {earlier && <Earlier figure={figureIn(earlier, figure.column)} of={row.name} />}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </chakra.table>
    </Box>
  );
}
