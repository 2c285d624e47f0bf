import { apiQuery, useQuery } from '@muster/web/api';
import { Button, Flex, Select, useUrlState } from '@muster/web/ui';
import { RotateCw, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { PeriodPicker } from './period/period-picker';
import type { Period } from './period/use-period';
import type { Facts } from './report/view';
import { useStrings } from './strings';
import { useWords } from './tables/words';

const NAMES = ['jobId', 'department', 'source', 'recruiterId'] as const;
type Name = (typeof NAMES)[number];
type Option = { value: string; label: string };

export interface Filters {
  query: Partial<Record<Name, string>>;
  facts: Facts;
  options: Record<Name, Option[]>;
  /** Present while the options could not be loaded. */
  retry?(): void;
  set(name: Name, value: string): void;
  clear(): void;
}

export function useFilters(): Filters {
  const { t, ...words } = useWords();
  const [params, setParams] = useUrlState();
  const choices = useQuery(apiQuery('GET /analytics/choices'));
  const { jobs = [], departments = [], sources = [], recruiters = [] } = choices.data?.data ?? {};
  const titles = jobs.map(({ title }) => title);
  const isAmbiguous = (title: string): boolean => titles.indexOf(title) !== titles.lastIndexOf(title);
  const options: Filters['options'] = {
    jobId: jobs.map(({ _id, title, department }) => ({
      value: _id,
      label: department && isAmbiguous(title) ? `${title} (${department})` : title,
    })),
    department: departments.map((value) => ({ value, label: words.department(value) })),
    source: sources.map((value) => ({ value, label: words.source(value) })),
    recruiterId: recruiters.map(({ userId, name }) => ({ value: userId, label: name })),
  };

  const query: Filters['query'] = {};
  const facts: Facts = [];
  for (const name of NAMES) {
    const value = params.get(name);
    if (!value) continue;
    // A colleague's link may name what is not on offer here. The select must still show that it filters.
    const offered = options[name].find((option) => option.value === value);
    const unlisted = name === 'source' || name === 'department' ? words[name](value) : t('filters.unlisted');
    if (!offered) options[name].push({ value, label: unlisted });
    query[name] = value;
    facts.push([t(`filters.${name}.label`), offered?.label ?? unlisted]);
  }

  return {
    query,
    facts,
    options,
    retry: choices.isError && !choices.data ? () => void choices.refetch() : undefined,
    set: (name, value) => setParams({ [name]: value }),
    clear: () => setParams(Object.fromEntries(NAMES.map((name) => [name, undefined]))),
  };
}

export function FilterBar({ period, filters }: { period: Period; filters: Filters }): ReactNode {
  const t = useStrings();
  return (
    <Flex role="group" aria-label={t('filters.label')} wrap="wrap" align="start" gap="2">
      <Flex flexBasis={{ base: 'full', md: 'auto' }}>
        <PeriodPicker period={period} />
      </Flex>
      {NAMES.map((name) => (
        <Select
          key={name}
          aria-label={t(`filters.${name}.label`)}
          root={{ w: { base: 'calc(50% - 4px)', md: '44' } }}
          placeholder={t(`filters.${name}.all`)}
          options={filters.options[name]}
          value={filters.query[name] ?? ''}
          onChange={({ target }) => filters.set(name, target.value)}
          {...(filters.query[name] && { borderColor: 'accent.solid', fontWeight: 'medium' })}
        />
      ))}
      {filters.facts.length > 0 && (
        <Button variant="ghost" onClick={filters.clear}>
          <X />
          {t('filters.clear')}
        </Button>
      )}
      {filters.retry && (
        <Button variant="ghost" onClick={filters.retry}>
          <RotateCw />
          {t('filters.retry')}
        </Button>
      )}
    </Flex>
  );
}
