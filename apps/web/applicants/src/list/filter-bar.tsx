import { APPLICANT_SORTS, APPLICANT_STATUSES } from '@muster/contracts/plain';
import { apiAllRows, useQuery } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import { useCanHire } from '@muster/web/session';
import {
  Button,
  Checkbox,
  Flex,
  Grid,
  Popover,
  Select,
  SelectField,
  Text,
  useStageName,
  useUrlState,
} from '@muster/web/ui';
import { ListFilter, Settings2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { COLUMN_NAMES, columnsOf, columnsParam } from './columns';
import { clearing, DEFAULT_SORT } from './filters';
import { MoreFilters } from './more-filters';
import { SearchBox } from './search-box';
import { useStrings } from './strings';
import { useChosenJob, useFilters } from './use-filters';

function DisplayOptions(): ReactNode {
  const t = useStrings();
  const [{ sort }, setFilters] = useFilters();
  const [params, setParams] = useUrlState();
  const columns = columnsOf(params);
  return (
    <>
      <SelectField
        label={t('sort')}
        options={APPLICANT_SORTS.map((value) => ({ value, label: t(`sorts.${value}`) }))}
        value={sort}
        onChange={({ target }) =>
          setFilters({ sort: target.value === DEFAULT_SORT ? undefined : target.value })
        }
      />
      <Grid role="group" aria-label={t('display.columns')} mt="3" templateColumns="1fr 1fr" gap="1">
        <Text gridColumn="span 2" textStyle="detail" fontWeight="medium">
          {t('display.columns')}
        </Text>
        {COLUMN_NAMES.filter((name) => name !== 'name').map((name) => (
          <Checkbox
            key={name}
            label={t(`columns.${name}`)}
            checked={columns.includes(name)}
            onChange={(on) =>
              setParams(
                {
                  columns: columnsParam(
                    on ? [...columns, name] : columns.filter((other) => other !== name),
                    params,
                  ),
                },
                { replace: true },
              )
            }
          />
        ))}
      </Grid>
      <Text mt="2" fontSize="xs" color="fg.muted">
        {t('display.fit')}
      </Text>
    </>
  );
}

const selectRoot = (width: string): { flex: Record<string, string> } => ({
  flex: { base: '1 1 40%', md: `0 1 ${width}` },
});

export function FilterBar(): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const stageName = useStageName();
  const [{ status = '', jobId = '', stage = '' }, setFilters] = useFilters();
  const job = useChosenJob();

  const canHire = useCanHire();
  const { data } = useQuery({ ...apiAllRows('GET /jobs'), enabled: canHire });
  const jobs = (canHire && data?.map(({ _id, title }) => ({ value: _id, label: title }))) || [];
  const stages = job?.pipeline
    .filter((one) => !status || one.status === status || one.id === stage)
    .map((one) => ({ value: one.id, label: stageName(one) }));
  // A filter that is in force must never read "All", even while its name is not known.
  const including = (options: typeof jobs, value: string, label: string): typeof jobs =>
    !value || options.some((option) => option.value === value) ? options : [{ value, label }, ...options];

  return (
    <Flex role="search" aria-label={t('filters.title')} gap="2" wrap="wrap">
      <SearchBox />
      {(canHire || jobId) && (
        <Select
          aria-label={t('columns.job')}
          placeholder={t('allJobs')}
          root={selectRoot('13rem')}
          options={including(jobs, jobId, t('oneJob'))}
          value={jobId}
          onChange={({ target }) =>
            setFilters({ ...clearing(['stage', 'question', 'answer']), jobId: target.value })
          }
        />
      )}
      <Select
        aria-label={t('status')}
        placeholder={t('allStatuses')}
        root={selectRoot('9.5rem')}
        options={APPLICANT_STATUSES.map((value) => ({ value, label: common(`applicantStatus.${value}`) }))}
        value={status}
        onChange={({ target }) => setFilters({ status: target.value, stage: undefined })}
      />
      {stages && (
        <Select
          aria-label={t('columns.stage')}
          placeholder={t('allStages')}
          root={selectRoot('9.5rem')}
          options={including(stages, stage, stage)}
          value={stage}
          onChange={({ target }) => setFilters({ stage: target.value })}
        />
      )}
      <Popover
        label={t('filters.title')}
        placement="bottom-end"
        w="23rem"
        trigger={
          <Button flexGrow={{ base: 1, md: 0 }}>
            <ListFilter />
            {t('filters.title')}
          </Button>
        }
      >
        {(close) => <MoreFilters onDone={close} />}
      </Popover>
      <Popover
        label={t('display.title')}
        placement="bottom-end"
        w="19rem"
        trigger={
          <Button flexGrow={{ base: 1, md: 0 }}>
            <Settings2 />
            {t('display.title')}
          </Button>
        }
      >
        <DisplayOptions />
      </Popover>
    </Flex>
  );
}
