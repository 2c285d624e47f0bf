import type { Job } from '@muster/contracts';
import { APPLICANT_SORTS, ERRORS, type ApplicantSort } from '@muster/contracts/plain';
import { apiAllRows, ApiError, apiQuery, useQuery, type Answer } from '@muster/web/api';
import {
  Box,
  Card,
  EmptyState,
  JobStatusBadge,
  LinkButton,
  List,
  ListRow,
  Loaded,
  LoadedPage,
  oneOf,
  Page,
  RowLink,
  Select,
  Text,
  useUrlState,
} from '@muster/web/ui';
import { Briefcase, Rows3 } from 'lucide-react';
import type { ReactNode } from 'react';
import { FilledNotice } from '../bulk/filled-notice';
import { JobSwitch } from '../list/job-picker';
import { Board } from './board';
import { useStrings } from './strings';

const DEFAULT_SORT: ApplicantSort = '-score';

/** The same route gives anyone an active job's public fields, which have no pipeline. */
function wholeJob({ data }: Answer<'GET /jobs/:id'>): Job {
  if ('pipeline' in data) return data;
  throw new ApiError(ERRORS.JOB_NOT_FOUND.message, ERRORS.JOB_NOT_FOUND.status, 'JOB_NOT_FOUND');
}

function JobChoice(): ReactNode {
  const t = useStrings();
  const jobs = useQuery(apiAllRows('GET /jobs'));
  const counts = useQuery(apiQuery('GET /applicants/counts')).data?.data;
  return (
    <Page
      narrow
      title={t('title')}
      subtitle={t('choose')}
      back={{ to: '/applicants', label: t('applicants') }}
    >
      <Card flush>
        <Loaded query={jobs} failure={t('jobsFailed')}>
          {(all) =>
            all.length === 0 ? (
              <EmptyState icon={<Briefcase />} title={t('noJobs')}>
                <LinkButton to="/jobs">{t('toJobs')}</LinkButton>
              </EmptyState>
            ) : (
              <List>
                {all
                  .toSorted((a, b) => Number(b.status === 'active') - Number(a.status === 'active'))
                  .map(({ _id, title, status }) => {
                    const count = counts?.byJob.find(({ jobId }) => jobId === _id)?.total ?? 0;
                    return (
                      <ListRow key={_id}>
                        <Box flex="1" minW="0">
                          <RowLink to={`/applicants/board?jobId=${_id}`}>{title}</RowLink>
                        </Box>
                        {status !== 'active' && <JobStatusBadge status={status} />}
                        {counts && (
                          <Text textStyle="detail" color="fg.muted">
                            {t('count', { count })}
                          </Text>
                        )}
                      </ListRow>
                    );
                  })}
              </List>
            )
          }
        </Loaded>
      </Card>
    </Page>
  );
}

function JobBoard({ jobId }: { jobId: string }): ReactNode {
  const t = useStrings();
  const [params, setParams] = useUrlState();
  const sort = oneOf(APPLICANT_SORTS, params.get('sort')) ?? DEFAULT_SORT;
  const job = useQuery({ ...apiQuery('GET /jobs/:id', { params: { id: jobId } }), select: wholeJob });
  const jobs = useQuery(apiAllRows('GET /jobs')).data;

  return (
    <LoadedPage
      query={job}
      failure={t('failed')}
      back={{ to: '/applicants/board', label: t('chooseAnother') }}
    >
      {({ title, pipeline }) => (
        <Page
          title={title}
          documentTitle={t('documentTitle', { title })}
          actions={
            <>
              {jobs && (
                <JobSwitch
                  root={{ w: { base: 'calc(100vw - 2rem)', md: '14rem' } }}
                  jobs={jobs}
                  value={jobId}
                  onChange={(id) => setParams({ jobId: id })}
                />
              )}
              <Select
                aria-label={t('sort')}
                root={{ w: 'auto', flex: { base: '1 1 11rem', md: 'none' } }}
                options={APPLICANT_SORTS.map((value) => ({ value, label: t(`sorts.${value}`) }))}
                value={sort}
                onChange={({ target }) =>
                  setParams({ sort: target.value === DEFAULT_SORT ? undefined : target.value })
                }
              />
              <LinkButton to={`/applicants?jobId=${jobId}`}>
                <Rows3 />
                {t('list')}
              </LinkButton>
            </>
          }
        >
          <FilledNotice jobId={jobId} />
          <Board key={`${jobId} ${sort}`} jobId={jobId} pipeline={pipeline} sort={sort} />
        </Page>
      )}
    </LoadedPage>
  );
}

export function BoardPage(): ReactNode {
  const [params] = useUrlState();
  const jobId = params.get('jobId');
  return jobId ? <JobBoard jobId={jobId} /> : <JobChoice />;
}
