import { useCanHire } from '@muster/web/session';
import { Button } from '@muster/web/ui';
import { FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { useAttachResume } from './use-attach-resume';

export function AttachResume({ applicantId }: { applicantId: string }): ReactNode {
  const t = useStrings();
  const [choose, field] = useAttachResume(applicantId);
  return (
    useCanHire() && (
      <>
        <Button onClick={choose}>
          <FileUp />
          {t('resume.attach')}
        </Button>
        {field}
      </>
    )
  );
}
