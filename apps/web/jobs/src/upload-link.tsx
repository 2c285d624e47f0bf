import { Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { LinkButton } from '@muster/web/ui';
import { useStrings } from './strings';

export function UploadLink({ jobId }: { jobId: string }): ReactNode {
  const t = useStrings();
  return (
    <LinkButton to={`/applicants?jobId=${jobId}&add=resumes`}>
      <Upload />
      {t('applicants.upload')}
    </LinkButton>
  );
}
