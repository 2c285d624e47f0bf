import type { Job } from '@muster/contracts';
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
import { JobSwitch } from './job-picker';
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

const SELECT_ROOT = { flex: { base: '1 1 40%', md: '0 1 9.5rem' } };
const IN_PROGRESS = 'in-progress';
const NO_JOBS: Job[] = [];

export function FilterBar(): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const stageName = useStageName();
  const [{ status = '', jobId = '', stage = '', open }, setFilters] = useFilters();
  const job = useChosenJob();

  const canHire = useCanHire();
  const { data } = useQuery({ ...apiAllRows('GET /jobs'), enabled: canHire });

  const stages = job?.pipeline
    .filter((one) => !status || one.status === status || one.id === stage)
    .map((one) => ({ value: one.id, label: stageName(one) }));
  // A filter that is in force must never read "All".
  if (stage && stages?.every(({ value }) => value !== stage)) stages.unshift({ value: stage, label: stage });

  return (
    <Flex role="search" aria-label={t('filters.title')} gap="2" wrap="wrap">
      <SearchBox />
      {(canHire || jobId) && (
        <JobSwitch
          root={{ flex: { base: '1 1 40%', md: '0 1 14rem' } }}
          allowsAll
          jobs={(canHire && data) || NO_JOBS}
          value={jobId}
          onChange={(id) => setFilters({ ...clearing(['stage', 'question', 'answer']), jobId: id })}
        />
      )}
      <Select
        aria-label={t('status')}
        placeholder={t('allStatuses')}
        root={SELECT_ROOT}
        options={[
          { value: IN_PROGRESS, label: t('inProgress') },
          ...APPLICANT_STATUSES.map((value) => ({ value, label: common(`applicantStatus.${value}`) })),
        ]}
        value={status || (open ? IN_PROGRESS : '')}
        onChange={({ target: { value } }) =>
          setFilters({
            ...clearing(['status', 'open', 'stage']),
            ...(value === IN_PROGRESS ? { open: 'true' } : { status: value }),
          })
        }
      />
      {stages && (
        <Select
          aria-label={t('columns.stage')}
          placeholder={t('allStages')}
          root={SELECT_ROOT}
          options={stages}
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
