// Where a job is, for its page and for its row in the list.
import type { Job, Posting } from '@muster/contracts';
import { OUT_STATES } from '@muster/contracts/plain';
import { Badge, Card, Flex, List, ListRow, Text, TextLink } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { PostingBadge, PostingDetail } from './posting-state';
import { useStrings } from './strings';

const NAMES_SHOWN = 3;

export function DistributionCard({ job }: { job: Job }): ReactNode {
  const t = useStrings();
  const postings = (job.postings ?? []).filter(({ isChosen, status }) => isChosen || status !== 'stopped');
  const manage = <TextLink to={`/job-distribution?jobId=${job._id}`}>{t('card.manage')}</TextLink>;
  return (
    <Card flush title={t('card.title')} aside={manage}>
      {postings.length === 0 ? (
        <Text p="4" color="fg.muted">
          {t('card.nowhere')}
        </Text>
      ) : (
        <List>
          {postings.map((posting) => (
            <ListRow
              key={posting.board}
              direction="column"
              align="stretch"
              gap="1"
              py="2.5"
              _hover={{ bg: 'transparent' }}
            >
              <Flex align="center" wrap="wrap" gap="2">
                <Text fontWeight="medium" overflowWrap="anywhere">
                  {posting.siteName}
                </Text>
                <PostingBadge posting={posting} />
              </Flex>
              <PostingDetail job={job} posting={posting} />
            </ListRow>
          ))}
        </List>
      )}
    </Card>
  );
}

export function JobTargetBadge({ job }: { job: Job }): ReactNode {
  const t = useStrings();
  const posting = job.postings?.find(({ board }) => board === 'jobtarget');
  return posting && <Badge>{`${posting.siteName}: ${t(`state.${posting.status}`)}`}</Badge>;
}

/** Those that have said so, or have fetched their feed with the job in it. */
const confirmedOn = ({ status, siteName, sites, lastFetchedAt }: Posting): string[] => {
  if (status !== 'live' && !lastFetchedAt) return [];
  return sites.length > 0
    ? sites.filter((site) => site.status === 'active').map((site) => site.siteName)
    : [siteName];
};

export function ActiveOn({ job }: { job: Job }): ReactNode {
  const t = useStrings();
  // What a board lacks matters only once the job is meant to be on it.
  const postings = (job.postings ?? []).filter(
    ({ status }) => job.status === 'active' || status !== 'incomplete',
  );
  const out = postings.filter(({ status }) => OUT_STATES.includes(status));
  const count = out.reduce((sum, posting) => sum + (confirmedOn(posting).length || 1), 0);
  const names = out.flatMap(confirmedOn);
  const troubled = postings.filter(({ status }) => status === 'failed' || status === 'incomplete').length;
  if (count + troubled === 0) return null;
  const more = names.length > NAMES_SHOWN ? ` ${t('list.more', { more: names.length - NAMES_SHOWN })}` : '';
  return (
    <Flex align="center" wrap="wrap" columnGap="2" rowGap="1" mt="1" fontSize="xs">
      {count > 0 && <Badge>{t('list.boards', { count })}</Badge>}
      {troubled > 0 && <Badge tone="warning">{t('list.troubled', { count: troubled })}</Badge>}
      {out.some(({ board }) => board === 'jobtarget') && <Badge tone="success">{t('list.premium')}</Badge>}
      {names.length > 0 && (
        <Text>{t('list.activeOn', { names: names.slice(0, NAMES_SHOWN).join(', ') }) + more}</Text>
      )}
    </Flex>
  );
}
