import { chakra, Table, type HTMLChakraProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

export interface Column<Row> {
  header: string;
  cell(row: Row): ReactNode;
  /** Columns without a width share what is left. */
  width?: HTMLChakraProps<'th'>['width'];
  /** The narrowest screen that shows it. */
  from?: 'sm' | 'md' | 'lg' | 'xl';
  align?: 'end';
}

interface DataTableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  /** The pointer or the focus has reached a row, so its page may be next. */
  onIntent?(row: Row): void;
}

export function DataTable<Row extends { _id: string }>({
  label,
  columns,
  rows,
  onIntent,
}: DataTableProps<Row>): ReactNode {
  const placed = ({ from, align }: Column<Row>): HTMLChakraProps<'td'> => ({
    hideBelow: from,
    textAlign: align ?? 'start',
    px: '3',
    _first: { ps: '4' },
    _last: { pe: '4' },
  });
  return (
    <Table.Root aria-label={label} size="sm" tableLayout="fixed" textStyle="detail">
      <Table.Header>
        <Table.Row bg="bg.subtle">
          {columns.map((column) => (
            <Table.ColumnHeader
              key={column.header}
              {...placed(column)}
              width={column.width}
              h="calc(20px + 2 * var(--cell-y))"
              py="0"
              whiteSpace="nowrap"
              fontSize="xs"
              color="fg.muted"
            >
              {column.header}
            </Table.ColumnHeader>
          ))}
        </Table.Row>
      </Table.Header>
      <Table.Body>
        {rows.map((row) => (
          <Table.Row
            key={row._id}
            position="relative"
            bg="transparent"
            _hover={{ bg: 'bg.subtle' }}
            css={{ '&:last-of-type td': { borderBottomWidth: 0 } }}
            onPointerEnter={() => onIntent?.(row)}
            onFocus={() => onIntent?.(row)}
          >
            {columns.map((column) => (
              <Table.Cell
                key={column.header}
                {...placed(column)}
                py="var(--cell-y)"
                borderColor="border.muted"
              >
                {column.cell(row)}
              </Table.Cell>
            ))}
          </Table.Row>
        ))}
      </Table.Body>
    </Table.Root>
  );
}

/** A row's name. It stretches over the whole table or list row, so the row is a real link. */
export function RowLink({
  to,
  state,
  children,
}: {
  to: string;
  state?: unknown;
  children: string;
}): ReactNode {
  return (
    <chakra.a
      asChild
      display="block"
      truncate
      fontSize="sm"
      fontWeight="medium"
      _after={{ content: '""', position: 'absolute', inset: 0 }}
      _focusVisible={{
        outline: 'none',
        _after: {
          outline: '2px solid',
          outlineColor: 'accent.focusRing',
          outlineOffset: '-2px',
          borderRadius: 'l2',
        },
      }}
    >
      <Link to={to} state={state}>
        {children}
      </Link>
    </chakra.a>
  );
}
