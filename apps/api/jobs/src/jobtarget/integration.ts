import type { Job, Posting } from '@muster/contracts';
import { jobTarget } from '../channels/jobtarget';
import type { JobRecord } from '../jobs/job';
import { jobTargetWebhooks } from '../providers/addresses';

const isAtJobTarget = ({ board, status, isChosen }: Posting): boolean =>
  board === jobTarget.id && isChosen && ['draft', 'pending', 'live'].includes(status);

export function integrationOf(job: JobRecord, postings: Posting[] = []): Job['jobTargetIntegration'] {
  const enabled = postings.some(isAtJobTarget);
  const { questionnaire, delivery } = jobTargetWebhooks(job.companyId, job._id);
  return {
    enabled,
    easyApply:
      enabled && job.distribution?.easyApply
        ? { enabled, questionnaireWebhook: questionnaire, applicationDeliveryWebhook: delivery }
        : { enabled: false },
    postings: postings.find(({ board }) => board === jobTarget.id)?.sites ?? [],
  };
}
