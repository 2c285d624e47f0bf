import type { Job, JobStatus } from '@muster/contracts';
import { api, useMutation } from '@muster/web/api';
import {
  Button,
  Dialog,
  DialogActions,
  IconButton,
  LinkButton,
  Menu,
  MenuItem,
  MenuSeparator,
  toast,
  useErrorMessage,
  useNavigate,
} from '@muster/web/ui';
import {
  ChartColumn,
  CircleDashed,
  CircleDot,
  CircleMinus,
  Copy,
  Ellipsis,
  Pencil,
  Trash2,
} from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { isPaidFor } from '../distribution/paid';
import { isRefusal, showSaved } from '../job-query';
import { useStrings } from '../strings';
import { UploadLink } from '../upload-link';
import { DeleteDialog } from './delete-dialog';

type Ended = Exclude<JobStatus, 'active'>;

export function JobActions({ job }: { job: Job }): ReactNode {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const navigate = useNavigate();
  const [isDeleting, setIsDeleting] = useState(false);
  const [ending, setEnding] = useState<{ isOpen: boolean; status: Ended }>({
    isOpen: false,
    status: 'closed',
  });
  // Not optimistic: a job must be open, or closed, by the time that the recruiter is told so.
  const statusChange = useMutation({
    mutationFn: (status: JobStatus) => api('PUT /jobs/:id', { params: { id: job._id }, body: { status } }),
    onSuccess({ data }) {
      showSaved(data);
      toast.success(t(`actions.made.${data.status}`));
    },
    onError: (error) =>
      toast.error(
        isRefusal(error, 'CLOSING_DATE_PASSED')
          ? t('openings.passed')
          : messageOf(error, t('detail.statusFailed')),
      ),
  });
  const duplication = useMutation({
    mutationFn: () => api('POST /jobs/:id/duplicate', { params: { id: job._id } }),
    onSuccess({ data: copy }) {
      showSaved(copy);
      void navigate(`/jobs/${copy._id}/edit`, { state: 'copy' });
    },
    onError: (error) => toast.error(messageOf(error, t('actions.duplicateFailed'))),
  });

  const path = `/jobs/${job._id}`;
  const isActive = job.status === 'active';
  const activate = t(job.status === 'closed' ? 'actions.reopen' : 'detail.makeActive');
  const isPaid = job.postings?.some(isPaidFor);
  const end = (status: Ended): void =>
    isPaid ? setEnding({ isOpen: true, status }) : statusChange.mutate(status);
  const closeDialog = (): void => setEnding({ ...ending, isOpen: false });
  const endLabel = t(ending.status === 'closed' ? 'actions.close' : 'detail.makeDraft');

  return (
    <>
      {!isActive && (
        <Button variant="solid" busy={statusChange.isPending} onClick={() => statusChange.mutate('active')}>
          {activate}
        </Button>
      )}
      <LinkButton variant={isActive ? 'solid' : 'outline'} to={`/applicants?jobId=${job._id}&sort=-score`}>
        {t('applicants.view')}
      </LinkButton>
      {job.status !== 'closed' && <UploadLink jobId={job._id} />}
      <LinkButton to={`${path}/edit`}>
        <Pencil />
        {t('actions.edit')}
      </LinkButton>
      <Menu
        trigger={
          <IconButton variant="outline" label={t('actions.more')} flexGrow="0!">
            <Ellipsis />
          </IconButton>
        }
      >
        <MenuItem
          icon={<Pencil />}
          label={t('actions.edit')}
          onSelect={() => void navigate(`${path}/edit`)}
        />
        <MenuItem icon={<Copy />} label={t('actions.duplicate')} onSelect={() => duplication.mutate()} />
        <MenuItem
          icon={<ChartColumn />}
          label={t('actions.analytics')}
          onSelect={() => void navigate(`${path}/analytics`)}
        />
        <MenuSeparator />
        {isActive ? (
          <>
            <MenuItem icon={<CircleDashed />} label={t('detail.makeDraft')} onSelect={() => end('draft')} />
            <MenuItem icon={<CircleMinus />} label={t('actions.close')} onSelect={() => end('closed')} />
          </>
        ) : (
          <MenuItem icon={<CircleDot />} label={activate} onSelect={() => statusChange.mutate('active')} />
        )}
        <MenuSeparator />
        <MenuItem icon={<Trash2 />} label={t('actions.delete')} onSelect={() => setIsDeleting(true)} />
      </Menu>
      <Dialog open={ending.isOpen} onClose={closeDialog} title={endLabel} description={t('actions.endsPaid')}>
        <DialogActions>
          <Button
            variant="danger"
            onClick={() => {
              statusChange.mutate(ending.status);
              closeDialog();
            }}
          >
            {endLabel}
          </Button>
        </DialogActions>
      </Dialog>
      <DeleteDialog job={job} open={isDeleting} onClose={() => setIsDeleting(false)} />
    </>
  );
}
