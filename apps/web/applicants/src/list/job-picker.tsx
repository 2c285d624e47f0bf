import { useMemo, useState, type ComponentProps, type ReactNode } from 'react';
import type { Job } from '@muster/contracts';
import { useCommonStrings } from '@muster/web/i18n';
import { Box, SearchSelect } from '@muster/web/ui';
import { jobsMatching } from './job-search';
import { useStrings } from './strings';

const MOST_SHOWN = 50;

interface Props extends Pick<
  ComponentProps<typeof SearchSelect>,
  'label' | 'hideLabel' | 'required' | 'error'
> {
  jobs: Job[];
  value: string;
  onChange(jobId: string): void;
  /** Offers "All jobs", whose value is empty. */
  allowsAll?: boolean;
}

const ALL = 'all';

export function JobPicker({ jobs, value, onChange, allowsAll, ...labelling }: Props): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const [search, setSearch] = useState('');
  const found = useMemo(() => jobsMatching(jobs, search), [jobs, search]);
  const options = useMemo(
    () => [
      ...(allowsAll && !search ? [{ value: ALL, label: t('allJobs') }] : []),
      ...found.slice(0, MOST_SHOWN).map(({ _id, title, status, department, location }) => ({
        value: _id,
        label: title,
        detail: [common(`jobStatus.${status}`), department, location?.city].filter(Boolean).join(' · '),
      })),
    ],
    [found, search, allowsAll, t, common],
  );
  // A filter that is in force must never read "All", even while its name is not known.
  const label = value ? (jobs.find(({ _id }) => _id === value)?.title ?? t('oneJob')) : t('allJobs');

  return (
    <SearchSelect
      {...labelling}
      placeholder={t('upload.chooseJob')}
      options={options}
      note={options.length === 0 ? t('noJobMatches') : found.length > MOST_SHOWN ? t('moreJobs') : undefined}
      chosen={value || allowsAll ? { value: value || ALL, label } : undefined}
      onChoose={(chosen) => onChange(chosen === ALL ? '' : chosen)}
      onSearch={setSearch}
    />
  );
}

const AS_SELECT = {
  '& input': { minH: '8', pe: '7', textOverflow: 'ellipsis', fontSize: '13px' },
  '& .chakra-skeleton': { h: '8' },
  '& [data-part=content]': { minW: 'min(20rem, 100vw - 2rem)' },
};

/** For a toolbar. */
export function JobSwitch({
  root,
  ...props
}: Omit<Props, 'label'> & { root: ComponentProps<typeof Box> }): ReactNode {
  return (
    <Box minW="0" css={AS_SELECT} {...root}>
      <JobPicker hideLabel label={useStrings()('columns.job')} {...props} />
    </Box>
  );
}
