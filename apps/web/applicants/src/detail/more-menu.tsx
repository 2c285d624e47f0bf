import type { Applicant } from '@muster/contracts';
import { api, refreshAfter, useMutation } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import {
  IconButton,
  Menu,
  MenuItem,
  MenuSeparator,
  toast,
  useErrorMessage,
  useNavigate,
} from '@muster/web/ui';
import { Ellipsis, FileUp, ScrollText, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAttachResume } from '../resume/use-attach-resume';
import { useStrings } from '../strings';
import type { Remove } from './use-removal';

function useDeletion({ _id: id, personalInfo }: Applicant, remove: Remove): () => void {
  const t = useStrings();
  const common = useCommonStrings();
  const messageOf = useErrorMessage();
  const name = common('fullName', personalInfo).trim();
  const params = { id };

  async function restore(): Promise<void> {
    try {
      await api('POST /applicants/:id/restore', { params });
      refreshAfter('applicant.restored');
      toast.success(t('detail.restored', { name }));
    } catch (error) {
      toast.error(messageOf(error, t('detail.restoreFailed')));
    }
  }

  const { mutate } = useMutation({
    mutationFn: () => remove([id], () => api('DELETE /applicants/:id', { params })),
    onSuccess() {
      toast.success(t('detail.deleted', { name }), { label: common('undo'), onClick: () => void restore() });

      refreshAfter('applicant.deleted');
    },
    onError: (error) => toast.error(messageOf(error, t('detail.deleteFailed'))),
  });
  return () => mutate();
}

export function MoreMenu({ applicant, remove }: { applicant: Applicant; remove: Remove }): ReactNode {
  const t = useStrings();
  const [chooseResume, field] = useAttachResume(applicant._id);
  const navigate = useNavigate();
  const deleteApplicant = useDeletion(applicant, remove);
  return (
    <>
      <Menu
        trigger={
          <IconButton label={t('detail.more')} variant="outline" flexGrow="0!">
            <Ellipsis />
          </IconButton>
        }
      >
        <MenuItem
          icon={<FileUp />}
          label={t(applicant.resume.url ? 'resume.replace' : 'resume.attach')}
          onSelect={chooseResume}
        />
        <MenuItem
          icon={<ScrollText />}
          label={t('detail.decisionRecord')}
          onSelect={() => void navigate(`/applicants/${applicant._id}/decision-record`)}
        />
        <MenuSeparator />
        <MenuItem icon={<Trash2 />} label={t('detail.delete')} onSelect={deleteApplicant} />
      </Menu>
      {field}
    </>
  );
}
