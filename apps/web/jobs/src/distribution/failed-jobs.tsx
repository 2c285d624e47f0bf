import type { Job } from '@muster/contracts';
import { Flex, Notice, Text, TextLink } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from './strings';

const SHOWN = 5;

/** The tab shows one job at a time, so a failure on another would go unseen. */
export function FailedJobs({ others }: { others: Job[] }): ReactNode {
  const t = useStrings();
  const failed = others.filter(({ postings }) => postings?.some(({ status }) => status === 'failed'));
  if (failed.length === 0) return null;
  return (
    <Notice tone="warning" title={t('postings.failedElsewhere')}>
      <Flex wrap="wrap" columnGap="4" rowGap="1" overflowWrap="anywhere">
        {failed.slice(0, SHOWN).map(({ _id, title }) => (
          <TextLink key={_id} to={`/job-distribution?jobId=${_id}`} textDecoration="underline">
            {title}
          </TextLink>
        ))}
        {failed.length > SHOWN && <Text>{t('list.more', { more: failed.length - SHOWN })}</Text>}
      </Flex>
    </Notice>
  );
}
