import type { Job } from '@muster/contracts';
import { Flex, Notice, TextLink, useUrlState } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from './strings';

const SHOWN = 5;

export const hasFailed = ({ postings }: Job): boolean =>
  postings?.some(({ status }) => status === 'failed') ?? false;

/** The tab shows one job at a time, so a failure on another would go unseen. `?failed=true` names them all. */
export function FailedJobs({ jobs, openId }: { jobs: Job[]; openId: string }): ReactNode {
  const t = useStrings();
  const namesAll = useUrlState()[0].get('failed') === 'true';
  const failed = jobs.filter((job) => hasFailed(job) && (namesAll || job._id !== openId));
  if (failed.length === 0) return null;
  const shown = namesAll ? failed : failed.slice(0, SHOWN);
  return (
    <Notice tone="warning" title={t(namesAll ? 'postings.failedJobs' : 'postings.failedElsewhere')}>
      <Flex wrap="wrap" columnGap="4" rowGap="1" overflowWrap="anywhere">
        {shown.map(({ _id, title }) => (
          <TextLink
            key={_id}
            to={`/job-distribution?jobId=${_id}${namesAll ? '&failed=true' : ''}`}
            textDecoration="underline"
          >
            {title}
          </TextLink>
        ))}
        {failed.length > shown.length && (
          <TextLink to={`/job-distribution?jobId=${openId}&failed=true`} textDecoration="underline">
            {t('list.more', { more: failed.length - SHOWN })}
          </TextLink>
        )}
      </Flex>
    </Notice>
  );
}
