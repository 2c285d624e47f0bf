import { LIMITS } from '@muster/contracts/plain';
import { api } from '@muster/web/api';
import { toast, useErrorMessage, useFilePicker } from '@muster/web/ui';
import { showAnswer } from '../evaluation/show-answer';
import { useStrings } from '../strings';

export function useAttachResume(id: string): ReturnType<typeof useFilePicker> {
  const t = useStrings();
  const messageOf = useErrorMessage();

  async function attach(resume: File): Promise<void> {
    const dismiss = toast.info(t('documents.uploading', { name: resume.name }));
    try {
      showAnswer(await api('POST /applicants/:id/resume', { params: { id }, resume }));
      toast.success(t('resume.attached', { name: resume.name }));
    } catch (error) {
      toast.error(messageOf(error, t('resume.attachFailed')));
    } finally {
      dismiss();
    }
  }

  return useFilePicker({ accept: '.pdf,.doc,.docx,.odt,.rtf,.txt' }, ([file]) => {
    if (file && file.size > LIMITS.resumeBytes) toast.error(t('resume.tooLarge'));
    else if (file) void attach(file);
  });
}
