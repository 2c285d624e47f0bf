import type { Job, JobStatus } from '@muster/contracts';
import { api, useMutation } from '@muster/web/api';
import {
  Button,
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
import { isRefusal, showSaved } from '../job-query';
import { useStrings } from '../strings';
import { DeleteDialog } from './delete-dialog';

export function JobActions({ job }: { job: Job }): ReactNode {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const navigate = useNavigate();
  const [isDeleting, setIsDeleting] = useState(false);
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

  return (
    <>
      {!isActive && (
        <Button variant="solid" busy={statusChange.isPending} onClick={() => statusChange.mutate('active')}>
          {activate}
        </Button>
      )}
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
            <MenuItem
              icon={<CircleDashed />}
              label={t('detail.makeDraft')}
              onSelect={() => statusChange.mutate('draft')}
            />
            <MenuItem
              icon={<CircleMinus />}
              label={t('actions.close')}
              onSelect={() => statusChange.mutate('closed')}
            />
          </>
        ) : (
          <MenuItem icon={<CircleDot />} label={activate} onSelect={() => statusChange.mutate('active')} />
        )}
        <MenuSeparator />
        <MenuItem icon={<Trash2 />} label={t('actions.delete')} onSelect={() => setIsDeleting(true)} />
      </Menu>
      <DeleteDialog job={job} open={isDeleting} onClose={() => setIsDeleting(false)} />
    </>
  );
}
