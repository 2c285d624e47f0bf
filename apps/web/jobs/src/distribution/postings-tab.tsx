import type { Job, JobBoard } from '@muster/contracts';
import { apiAllRows, apiQuery, useQuery } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import {
  Box,
  Button,
  Card,
  Dialog,
  DialogActions,
  EmptyState,
  Flex,
  LinkButton,
  List,
  Loaded,
  Notice,
  ReachNotice,
  SearchSelect,
  Stack,
  useUrlState,
} from '@muster/web/ui';
import { BriefcaseBusiness } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { useJob } from '../job-query';
import { FailedJobs, hasFailed } from './failed-jobs';
import { PostingRow } from './posting-row';
import { useStrings } from './strings';
import { usePublishing } from './use-publishing';

const JOBS_SHOWN = 50;
const STATUS_ORDER = ['active', 'draft', 'closed'];

function JobChoice({
  jobs,
  chosen,
  onChoose,
}: {
  jobs: Job[];
  chosen?: Job;
  onChoose(id: string): void;
}): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const [search, setSearch] = useState('');
  const options = useMemo(
    () =>
      jobs
        .filter(({ title, department }) =>
          `${title} ${department}`.toLowerCase().includes(search.toLowerCase()),
        )
        .slice(0, JOBS_SHOWN)
        .map(({ _id, title, department, status }) => ({
          value: _id,
          label: title,
          detail: [common(`jobStatus.${status}`), department].filter(Boolean).join(' · '),
        })),
    [jobs, search, common],
  );
  return (
    <SearchSelect
      label={t('postings.job')}
      placeholder={t('postings.searchJobs')}
      options={options}
      note={options.length === 0 ? t('postings.noMatch') : undefined}
      chosen={chosen && { value: chosen._id, label: chosen.title }}
      onChoose={onChoose}
      onSearch={setSearch}
    />
  );
}

function JobPostings({ job, boards }: { job: Job; boards: JobBoard[] }): ReactNode {
  const t = useStrings();
  const advice = useQuery(apiQuery('GET /job-distribution/recommendations', { query: { jobId: job._id } }));
  const { stop, isBusy } = usePublishing(job._id);
  const [stopping, setStopping] = useState<{ isOpen: boolean; board?: JobBoard }>({ isOpen: false });
  const close = (): void => setStopping({ ...stopping, isOpen: false });
  const isAnywhere = job.status !== 'closed' && job.postings?.some(({ isChosen }) => isChosen);

  const stopAll = isAnywhere && (
    <Button busy={isBusy} onClick={() => setStopping({ isOpen: true })}>
      {t('postings.stopAll')}
    </Button>
  );
  return (
    <>
      {job.status !== 'active' && <Notice tone="neutral">{t(`postings.while.${job.status}`)}</Notice>}
      <Card flush title={t('postings.boards')} aside={stopAll}>
        <Loaded query={advice} failure={t('boards.failed')}>
          {({ data }) => (
            <List>
              {data.map((each) => {
                const board = boards.find(({ id }) => id === each.board);
                return (
                  board && (
                    <PostingRow
                      key={board.id}
                      job={job}
                      board={board}
                      advice={each}
                      onConfirmStop={() => setStopping({ isOpen: true, board })}
                    />
                  )
                );
              })}
            </List>
          )}
        </Loaded>
      </Card>
      <Dialog
        open={stopping.isOpen}
        onClose={close}
        title={stopping.board ? t('postings.stopOn', { board: stopping.board.name }) : t('postings.stopAll')}
        description={t('postings.stopWarning')}
      >
        <DialogActions>
          <Button
            variant="danger"
            onClick={() => {
              stop(stopping.board);
              close();
            }}
          >
            {t('postings.stop')}
          </Button>
        </DialogActions>
      </Dialog>
    </>
  );
}

function ChosenJob({ id, boards }: { id: string; boards: JobBoard[] }): ReactNode {
  const t = useStrings();
  return (
    <Loaded query={useJob(id)} failure={t('postings.jobFailed')}>
      {(job) => <JobPostings key={job._id} job={job} boards={boards} />}
    </Loaded>
  );
}

function Postings({ all, boards }: { all: Job[]; boards: JobBoard[] }): ReactNode {
  const t = useStrings();
  const [params, setParams] = useUrlState();
  const jobs = useMemo(
    () => all.toSorted((one, other) => STATUS_ORDER.indexOf(one.status) - STATUS_ORDER.indexOf(other.status)),
    [all],
  );
  const first = (params.get('failed') === 'true' && jobs.find(hasFailed)) || jobs[0];
  const id = params.get('jobId') ?? first?._id;
  if (!id)
    return (
      <Card>
        <EmptyState
          icon={<BriefcaseBusiness />}
          title={t('postings.noJobs')}
          description={t('postings.noJobsHint')}
        >
          <LinkButton to="/jobs/create">{t('postings.createJob')}</LinkButton>
        </EmptyState>
      </Card>
    );
  return (
    <Stack gap="4">
      <FailedJobs jobs={jobs} openId={id} />
      <Flex gap="2" align="end" wrap="wrap">
        <Box flex="0 1 28rem">
          <JobChoice
            jobs={jobs}
            chosen={jobs.find(({ _id }) => _id === id)}
            onChoose={(jobId) => setParams({ jobId })}
          />
        </Box>
        <LinkButton to={`/jobs/${id}`} size="md">
          {t('postings.openJob')}
        </LinkButton>
      </Flex>
      <ChosenJob id={id} boards={boards} />
      <ReachNotice link>{t('local')}</ReachNotice>
    </Stack>
  );
}

export function PostingsTab({ boards }: { boards: JobBoard[] }): ReactNode {
  const t = useStrings();
  return (
    <Loaded query={useQuery(apiAllRows('GET /jobs'))} failure={t('postings.jobFailed')}>
      {(all) => <Postings all={all} boards={boards} />}
    </Loaded>
  );
}
