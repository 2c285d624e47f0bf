import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Job, JobStatus } from '@muster/contracts';
import { LIMITS, openingsFilled } from '@muster/contracts/plain';
import { api, apiAllRows, apiQuery, refreshAfter, useMutation, useQuery } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import { userStorage } from '@muster/web/session';
import { Button, IconButton, LinkButton, Notice, toast, useErrorMessage, useNavigate } from '@muster/web/ui';
import { DEFAULT_SORT } from '../list/filters';
import { EVERYBODY } from '../list/selection';
import { useStrings } from '../list/strings';
import { RejectDialog } from '../moving/reject-dialog';
import type { Rejection } from '../moving/use-move';
import { startBulk } from './bulk-actions';
import { idsOf } from './chosen-ids';

/** An automatic rejection has not been told until someone confirms it. */
const UNANSWERED = [{ open: true }, { awaitingConfirmation: true }] as const;

function CloseJob({ job: { _id: id, jobTargetIntegration } }: { job: Job }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const messageOf = useErrorMessage();
  async function setStatus(status: JobStatus): Promise<void> {
    try {
      await api('PUT /jobs/:id', { params: { id }, body: { status } });
      refreshAfter('job.saved');
      if (status === 'closed')
        toast.success(t('filled.closed'), { label: common('undo'), onClick: () => void setStatus('active') });
    } catch (error) {
      toast.error(messageOf(error, t('filled.closeFailed')));
    }
  }
  const closing = useMutation({ mutationFn: () => setStatus('closed') });

  // The job's page warns before it ends a posting that was paid for.
  return jobTargetIntegration?.enabled ? (
    <LinkButton to={`/jobs/${id}`}>{t('filled.close')}</LinkButton>
  ) : (
    <Button busy={closing.isPending} onClick={() => closing.mutate()}>
      {t('filled.close')}
    </Button>
  );
}

function Filled({ job, hired, advanced }: { job: Job; hired: number; advanced: number }): ReactNode {
  const t = useStrings();
  const navigate = useNavigate();
  const jobId = job._id;
  const dismissal = `filled:${jobId}`;
  const [isDismissed, setDismissed] = useState(() => userStorage.get(dismissal) === hired);
  const [isRejecting, setRejecting] = useState(false);
  const [open, awaiting] = [
    useQuery(apiQuery('GET /applicants', { query: { jobId, ...UNANSWERED[0], limit: 1 } })).data,
    useQuery(apiQuery('GET /applicants', { query: { jobId, ...UNANSWERED[1], limit: 1 } })).data,
  ];
  if (isDismissed || !open || !awaiting) return null;
  const count = Math.min(open.page.total + awaiting.page.total, LIMITS.bulkApplicants);
  if (count === 0 && job.status !== 'active' && !isRejecting) return null;

  async function turnDown(rejection: Rejection): Promise<void> {
    const lists = await Promise.all(
      UNANSWERED.map((filter) => idsOf(EVERYBODY, { jobId, ...filter, sort: DEFAULT_SORT })),
    );
    await startBulk({
      action: { kind: 'reject', ...rejection },
      ids: lists.flat().slice(0, LIMITS.bulkApplicants),
    });
    // The list has the action's progress, and its Undo.
    await navigate(`/applicants?jobId=${jobId}`);
  }

  function dismiss(): void {
    userStorage.set(dismissal, hired);
    setDismissed(true);
  }

  const actions = (
    <>
      {count > 0 && (
        <Button aria-haspopup="dialog" onClick={() => setRejecting(true)}>
          {t('filled.turnDown')}
        </Button>
      )}
      {job.status === 'active' && <CloseJob job={job} />}
      <IconButton label={t('dismiss')} onClick={dismiss}>
        <X />
      </IconButton>
    </>
  );
  return (
    <>
      <Notice tone="success" title={t('filled.title', { job: job.title })} actions={actions}>
        {count > 0 ? t('filled.waiting', { count }) : t('filled.stillActive')}
        {advanced > 0 && ` ${t('filled.advanced', { number: advanced })}`}
      </Notice>
      <RejectDialog
        open={isRejecting}
        onClose={() => setRejecting(false)}
        title={t('bulk.rejectTitle', { count })}
        exampleId={(open.data[0] ?? awaiting.data[0])?._id}
        likelyReason="stronger"
        onConfirm={turnDown}
      />
    </>
  );
}

/** What is left to do once a job has as many hires as openings. */
export function FilledNotice({ jobId }: { jobId: string }): ReactNode {
  const answer = useQuery(apiQuery('GET /jobs/:id', { params: { id: jobId } })).data?.data;
  const job = answer && 'pipeline' in answer ? answer : undefined;
  const counts = useQuery(apiQuery('GET /applicants/counts')).data?.data;
  const byStatus = counts?.byJob.find((tally) => tally.jobId === jobId)?.byStatus;
  const mayBeFilled = job !== undefined && (byStatus?.hired ?? 0) >= job.openings;
  const { data: hires = [] } = useQuery({
    ...apiAllRows('GET /applicants', { query: { jobId, status: 'hired' } }),
    enabled: mayBeFilled,
  });
  if (!mayBeFilled) return null;

  const hired = openingsFilled(job, hires);
  const advanced = (byStatus?.interview ?? 0) + (byStatus?.offer ?? 0);
  return hired >= job.openings && <Filled key={jobId} job={job} hired={hired} advanced={advanced} />;
}
