import type { ApplicantSort } from '@muster/contracts/plain';
import { Checkbox } from '@muster/web/ui';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ColumnName } from './columns';
import { DEFAULT_SORT } from './filters';
import { useStrings } from './strings';
import { CHECKBOX_WIDTH } from './table-style';
import { useFilters } from './use-filters';

/** The first click's order, and the second's. */
const SORTS: Partial<Record<ColumnName, [ApplicantSort, ApplicantSort]>> = {
  name: ['name', '-name'],
  score: ['-score', 'score'],
  applied: ['-createdAt', 'createdAt'],
};

interface TableHeadProps {
  columns: { name: ColumnName; width: number }[];
  chosen: boolean | 'mixed' | undefined;
  onChoose(all: boolean): void;
}

export function TableHead({ columns, chosen, onChoose }: TableHeadProps): ReactNode {
  const t = useStrings();
  const [{ sort }, setFilters] = useFilters();
  const isDescending = sort.startsWith('-');

  function sortBy([first, second]: [ApplicantSort, ApplicantSort]): void {
    const next = sort === first ? second : first;
    setFilters({ sort: next === DEFAULT_SORT ? undefined : next });
  }

  return (
    <thead>
      <tr aria-rowindex={1}>
        {chosen !== undefined && (
          <th scope="col" style={{ width: CHECKBOX_WIDTH }}>
            <Checkbox
              hideLabel
              label={t('select.all')}
              checked={chosen}
              onChange={() => onChoose(chosen === false)}
            />
          </th>
        )}
        {columns.map(({ name, width }) => {
          const sorts = SORTS[name];
          const isSorted = sorts?.includes(sort);
          return (
            <th
              key={name}
              scope="col"
              style={name === 'name' ? undefined : { width }}
              aria-sort={isSorted ? (isDescending ? 'descending' : 'ascending') : undefined}
            >
              {sorts ? (
                <button type="button" onClick={() => sortBy(sorts)}>
                  {t(`columns.${name}`)}
                  {isSorted && (isDescending ? <ArrowDown /> : <ArrowUp />)}
                </button>
              ) : (
                t(`columns.${name}`)
              )}
            </th>
          );
        })}
      </tr>
    </thead>
  );
}
