import type { Job, MarketplaceVisit } from '@muster/contracts';
import { api, useMutation } from '@muster/web/api';
import { Button, Flex, toast, useErrorMessage } from '@muster/web/ui';
import { useState, type ReactNode } from 'react';
import { MarketplaceDialog } from './marketplace-dialog';
import { useStrings } from './strings';
import { useCheck } from './use-check';

interface MarketplaceButtonProps {
  job: Job;
  /** For the screen that follows creation, where this is the main action. */
  justCreated?: {
    /** Opens at once. */
    visit?: MarketplaceVisit;
    onPosted(): void;
  };
}

/** Nothing, unless JobTarget has the job. Each opening signs on afresh. */
export function MarketplaceButton({ job, justCreated }: MarketplaceButtonProps): ReactNode {
  const t = useStrings();
  const messageOf = useErrorMessage();
  const [visit, setVisit] = useState(justCreated?.visit);
  const opening = useMutation({
    mutationFn: () => api('POST /jobtarget/jobs/:id/marketplace', { params: { id: job._id } }),
    onSuccess: ({ data }) => setVisit(data),
    onError: (error) => void toast.error(messageOf(error, t('unavailable'))),
  });
  const { check, isChecking } = useCheck(job._id, ({ tone, message }) =>
    (tone === 'error' ? toast.error : toast.info)(message),
  );

  // An open marketplace stays, whatever happens to the posting meanwhile: someone may be paying in it.
  if (!job.jobTargetIntegration?.enabled && !visit) return null;
  return (
    <Flex gap="2" wrap="wrap">
      <Button
        variant={justCreated ? 'solid' : 'outline'}
        busy={opening.isPending}
        onClick={() => opening.mutate()}
      >
        {t('open')}
      </Button>
      {!justCreated && (
        <Button busy={isChecking} onClick={check}>
          {t('check.action')}
        </Button>
      )}
      {visit && (
        <MarketplaceDialog
          job={job}
          visit={visit}
          onClose={() => setVisit(undefined)}
          onPosted={justCreated?.onPosted}
        />
      )}
    </Flex>
  );
}
