import type { Job, Lacking, Posting } from '@muster/contracts';
import { apiQuery, useQuery } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { useIsAdmin } from '@muster/web/session';
import { Badge, CopyLink, Stack, Text, TextLink } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { MarketplaceButton } from '../marketplace';
import { SettingsLink } from './settings-link';
import { useStrings } from './strings';

const TONES = {
  draft: 'neutral',
  incomplete: 'warning',
  'on-page': 'info',
  'in-feed': 'info',
  link: 'info',
  pending: 'warning',
  live: 'success',
  failed: 'error',
  stopped: 'neutral',
} as const;

export function PostingBadge({ posting: { status } }: { posting: Posting }): ReactNode {
  const t = useStrings();
  return <Badge tone={TONES[status]}>{t(`state.${status}`)}</Badge>;
}

/** What to add, and a link to where it is added. */
export function Lacks({ jobId, lacks }: { jobId: string; lacks: Lacking[] }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const isAdmin = useIsAdmin();
  const needsId = lacks.some(({ code }) => code === 'account-id');
  const needsEdit = lacks.some(({ code }) => code !== 'account-id' && code !== 'recent-date');
  const things = lacks.map(({ code, limit = 0 }) => t(`lacks.${code}`, { limit: format.number(limit) }));
  return (
    <Text css={{ '& a': { ms: '1.5', textDecoration: 'underline', whiteSpace: 'nowrap' } }}>
      {t('lacks.sentence', { things })}
      {needsEdit && <TextLink to={`/jobs/${jobId}/edit`}>{t('lacks.edit')}</TextLink>}
      {needsId && isAdmin && <TextLink to="/job-distribution?tab=boards">{t('lacks.enterId')}</TextLink>}
    </Text>
  );
}

/** What a stop leaves for the user to do, which depends on the kind of board. */
function Aftermath({ posting: { board, siteName, isChosen, publishedAt } }: { posting: Posting }): ReactNode {
  const t = useStrings();
  const kind = useQuery(apiQuery('GET /job-distribution/boards')).data?.data.find(
    ({ id }) => id === board,
  )?.kind;
  if (!publishedAt) return null;
  if (kind === 'link') return <Text>{t('explain.takeDown', { board: siteName })}</Text>;
  return kind === 'marketplace' && isChosen && <Text>{t('explain.buyAgain')}</Text>;
}

function useExplanation(): (posting: Posting) => string {
  const t = useStrings();
  const format = useFormat();
  return ({ status, siteName: board, isChosen, failure, lastFetchedAt, stoppedAt, updateDueAt }) => {
    if (failure) {
      const next = failure.retryAt ? t('failure.retryAt', { time: format.dateTime(failure.retryAt) }) : '';
      const what = isChosen ? '' : t('failure.stillUp');
      return [what, t(`failure.${failure.code}`, { board, detail: failure.detail }), next].join(' ').trim();
    }
    if (status === 'in-feed')
      return lastFetchedAt
        ? t('explain.fetched', { time: format.dateTime(lastFetchedAt) })
        : t('explain.unfetched', { board });
    if (status === 'stopped')
      return isChosen
        ? t('explain.withJob')
        : t('explain.stopped', { time: stoppedAt ? format.dateTime(stoppedAt) : '' });
    if (status === 'live' && updateDueAt)
      return t('explain.updateDue', { time: format.dateTime(updateDueAt) });
    if (status === 'pending' && !updateDueAt) return t('explain.nothingLive', { board });
    return status === 'incomplete' || status === 'failed' ? '' : t(`explain.${status}`, { board });
  };
}

/** A status that Muster does not know is shown in the provider's own word. */
function Sites({ sites }: Pick<Posting, 'sites'>): ReactNode {
  const t = useStrings();
  const words = new Map([
    ['active', t('state.live')],
    ['pending', t('state.pending')],
    ['expired', t('state.expired')],
    ['stopped', t('state.stopped')],
    ['failed', t('state.failed')],
  ]);
  return (
    <Text>
      {sites.map(({ siteName, status }) => `${siteName} (${words.get(status) ?? status})`).join(' · ')}
    </Text>
  );
}

/** With the `job`, it offers the marketplace as well. */
export function PostingDetail({ job, posting }: { job?: Job; posting: Posting }): ReactNode {
  const t = useStrings();
  const explanation = useExplanation()(posting);
  const { jobId, siteName: board, status, lacks, url, sites, failure } = posting;
  const isForSettings = failure?.code === 'credentials' || failure?.code === 'not-configured';
  return (
    <Stack gap="1.5" textStyle="detail" color="fg.muted" overflowWrap="anywhere">
      {explanation && (
        <Text>
          {explanation} {isForSettings && <SettingsLink board={posting.board} />}
        </Text>
      )}
      {status === 'stopped' && <Aftermath posting={posting} />}
      {status === 'incomplete' && <Lacks jobId={jobId} lacks={lacks} />}
      {sites.length > 0 && <Sites sites={sites} />}
      {status === 'link' && <CopyLink label={t('postings.link', { board })} url={url} />}
      {job && posting.board === 'jobtarget' && <MarketplaceButton job={job} />}
    </Stack>
  );
}
