import type { Posting } from '@muster/contracts';
import {
  BulletList,
  Card,
  Flex,
  JobStatusBadge,
  LinkButton,
  List,
  ListRow,
  Notice,
  Stack,
  Text,
  useNavigate,
} from '@muster/web/ui';
import { useEffect, useState, type ReactNode } from 'react';
import { ApplyLink } from '../apply-link';
import { takeFocus } from '../controls/take-focus';
import { PostingBadge, PostingDetail } from '../distribution/posting-state';
import { useJob } from '../job-query';
import { MarketplaceButton } from '../marketplace';
import { useStrings } from '../strings';
import { UploadLink } from '../upload-link';
import type { Saved } from './job-form';
import { JobLimitNotice } from './job-limit-notice';

const REDIRECT_MS = 2000;

function PostingsCard({ postings }: { postings: Posting[] }): ReactNode {
  const t = useStrings();
  return (
    <Card flush title={t('fields.distribution')}>
      <List>
        {postings.map((posting) => (
          <ListRow key={posting.board} py="2.5" _hover={{ bg: 'transparent' }}>
            <Stack flex="1" gap="1" minW="0">
              <Flex align="center" wrap="wrap" gap="2">
                <Text as="h3" fontWeight="medium" overflowWrap="anywhere">
                  {posting.siteName}
                </Text>
                <PostingBadge posting={posting} />
              </Flex>
              <PostingDetail posting={posting} />
            </Stack>
          </ListRow>
        ))}
      </List>
    </Card>
  );
}

export function JobCreated({ job: created, marketplace }: Saved): ReactNode {
  const t = useStrings();
  const navigate = useNavigate();
  const job = useJob(created._id).data ?? created;
  const { postings = [] } = job;
  const details = `/jobs/${job._id}`;
  const [isPosted, setIsPosted] = useState(false);
  useEffect(() => {
    const timer = isPosted ? setTimeout(() => void navigate(details), REDIRECT_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isPosted, details, navigate]);

  const canBuy = job.status === 'active' && job.jobTargetIntegration?.enabled;
  // The marketplace is asked for with an active job, so only the plan's limit leaves a draft.
  const isOverLimit = marketplace && job.status === 'draft';
  const obstacle = created.postings?.find(
    ({ board, status }) => board === 'jobtarget' && (status === 'failed' || status === 'incomplete'),
  );
  const steps = [
    canBuy && t('create.next.buy'),
    postings.some(({ status }) => status === 'incomplete') && t('create.next.mend'),
    t(job.status === 'active' ? 'create.next.share' : 'create.next.publish'),
    t('create.next.review'),
  ];

  return (
    <>
      {isOverLimit && <JobLimitNotice />}
      {marketplace && !marketplace.visit && !isOverLimit && !isPosted && (
        <Notice tone="warning" role="alert" title={t('create.marketplaceClosed')}>
          {/* `distributionError` also names other boards, which do not keep the marketplace closed. */}
          {obstacle ? <PostingDetail posting={obstacle} /> : created.distributionError}
        </Notice>
      )}
      <Flex gap="2" wrap="wrap">
        {job.status !== 'draft' && (
          <MarketplaceButton
            job={job}
            justCreated={{ visit: marketplace?.visit, onPosted: () => setIsPosted(true) }}
          />
        )}
        <LinkButton
          to={details}
          variant={canBuy ? 'outline' : 'solid'}
          ref={isOverLimit ? undefined : takeFocus}
        >
          {t('create.viewDetails')}
        </LinkButton>
        <UploadLink jobId={job._id} />
      </Flex>
      <Card title={job.title} aside={<JobStatusBadge status={job.status} />}>
        <ApplyLink job={job} />
      </Card>
      {postings.length > 0 && <PostingsCard postings={postings} />}
      <Card title={t('create.next.title')}>
        <BulletList items={steps.filter((step) => typeof step === 'string')} />
      </Card>
    </>
  );
}
