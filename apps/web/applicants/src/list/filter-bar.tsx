import { APPLICANT_SORTS, APPLICANT_STATUSES } from '@muster/contracts/plain';
import { apiAllRows, useQuery } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import { useCanHire } from '@muster/web/session';
import { Flex, SearchField, Select, useUrlState } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { DEFAULT_SORT, filtersOf } from './filters';

export function FilterBar(): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const [params, setParams] = useUrlState();
  const { search = '', status = '', jobId = '', sort } = filtersOf(params);

  const canHire = useCanHire();
  const { data } = useQuery({ ...apiAllRows('GET /jobs'), enabled: canHire });
  const jobs = (canHire && data?.map(({ _id, title }) => ({ value: _id, label: title }))) || [];
  // A filter that is in force must never read "All jobs", even while its job's title is not known.
  const unnamedJob =
    jobId && !jobs.some(({ value }) => value === jobId) ? [{ value: jobId, label: t('list.oneJob') }] : [];

  return (
    <Flex role="search" gap="2" wrap={{ base: 'wrap', md: 'nowrap' }}>
      <SearchField
        label={t('list.search')}
        placeholder={t('list.searchPlaceholder')}
        flex={{ base: '1 1 100%', md: '0 1 18rem' }}
        value={search}
        onSearch={(text) => setParams({ search: text }, { replace: true })}
      />
      <Select
        aria-label={t('list.status')}
        placeholder={t('list.allStatuses')}
        root={{ flex: { base: '1 1 40%', md: '0 1 10.5rem' } }}
        options={APPLICANT_STATUSES.map((value) => ({ value, label: common(`applicantStatus.${value}`) }))}
        value={status}
        onChange={({ target }) => setParams({ status: target.value })}
      />
      {(canHire || jobId) && (
        <Select
          aria-label={t('list.job')}
          placeholder={t('list.allJobs')}
          root={{ flex: { base: '1 1 40%', md: '0 1 14rem' } }}
          options={[...unnamedJob, ...jobs]}
          value={jobId}
          onChange={({ target }) => setParams({ jobId: target.value })}
        />
      )}
      <Select
        aria-label={t('list.sort')}
        root={{ flex: { base: '1 1 40%', md: '0 1 12rem' }, ms: 'auto' }}
        options={APPLICANT_SORTS.map((value) => ({ value, label: t(`list.sorts.${value}`) }))}
        value={sort}
        onChange={({ target }) =>
          setParams({ sort: target.value === DEFAULT_SORT ? undefined : target.value })
        }
      />
    </Flex>
  );
}
