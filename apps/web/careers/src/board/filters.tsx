import { Search } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Board } from '@muster/contracts';
import { LIMITS } from '@muster/contracts/plain';
import { usePage } from '../shared/page-context';
import { linkTo, type Trail } from '../shared/trail';

export const FILTER_NAMES = ['search', 'department', 'place', 'type', 'workType'] as const;
export type Chosen = Partial<Record<(typeof FILTER_NAMES)[number], string>>;

interface FilterProps {
  name: Exclude<keyof Chosen, 'search'>;
  options: (readonly [value: string, label: string])[];
  chosen: Chosen;
}

function Filter({ name, options, chosen: { [name]: chosen } }: FilterProps): ReactElement | null {
  const { t } = usePage();
  if (options.length < 2 && !chosen) return null;
  // A saved link may ask for a value whose last job has closed.
  const isGone = chosen && !options.some(([value]) => value === chosen);
  return (
    <div className="field">
      <label htmlFor={name}>{t(`board.filters.${name}`)}</label>
      <select id={name} name={name} defaultValue={chosen}>
        <option value="">{t('board.any')}</option>
        {isGone && <option>{chosen}</option>}
        {options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Filters({
  board,
  chosen,
  trail,
}: {
  board: Board;
  chosen: Chosen;
  trail: Trail;
}): ReactElement {
  const { t } = usePage();
  const { departments, places, types, workTypes } = board.filters;
  return (
    <form className="filters" role="search" action={linkTo(board.careersUrl)}>
      <div className="field">
        <label htmlFor="search">{t('board.filters.search')}</label>
        <input
          id="search"
          name="search"
          type="search"
          dir="auto"
          maxLength={LIMITS.searchCharacters}
          placeholder={t('board.searchHint')}
          defaultValue={chosen.search}
        />
      </div>
      <Filter name="department" chosen={chosen} options={departments.map((name) => [name, name])} />
      <Filter name="place" chosen={chosen} options={places.map((name) => [name, name])} />
      <Filter name="type" chosen={chosen} options={types.map((type) => [type, t(`job.types.${type}`)])} />
      <Filter
        name="workType"
        chosen={chosen}
        options={workTypes.map((type) => [type, t(`job.workTypes.${type}`)])}
      />
      {(Object.entries(trail) as [string, string?][]).map(
        ([name, value]) => value && <input key={name} type="hidden" name={name} value={value} />,
      )}
      <button className="button primary">
        <Search aria-hidden />
        {t('board.search')}
      </button>
    </form>
  );
}
