import { LIMITS } from '@muster/contracts/plain';
import { ApiError, apiQuery, useQuery, type Answer } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import {
  Button,
  Card,
  EmptyState,
  LinkButton,
  Notice,
  Page,
  RowsSkeleton,
  SwitchField,
  useErrorMessage,
  useLocation,
  useUrlState,
} from '@muster/web/ui';
import { Columns3 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Comparison } from './comparison';
import { useStrings } from './strings';

type Reading = ReturnType<typeof useQuery<Answer<'GET /applicants/:id'>>>;

const useApplicant = (id = ''): Reading =>
  useQuery({ ...apiQuery('GET /applicants/:id', { params: { id } }), enabled: id !== '' });

const isGone = ({ error }: Reading): boolean =>
  error instanceof ApiError && [400, 403, 404].includes(error.status);

export function ComparePage(): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const messageOf = useErrorMessage();
  const [params, setParams] = useUrlState();
  const { listSearch = '' } = (useLocation().state as { listSearch?: string } | null) ?? {};
  const ids = [
    ...new Set(
      params
        .get('ids')
        ?.split(',')
        .map((id) => id.trim())
        .filter(Boolean),
    ),
  ];
  const readings = [
    useApplicant(ids[0]),
    useApplicant(ids[1]),
    useApplicant(ids[2]),
    useApplicant(ids[3]),
  ].slice(0, ids.length);
  const applicants = readings.flatMap((reading) =>
    reading.data && !isGone(reading) ? [reading.data.data] : [],
  );
  const goneIds = ids.filter((_, place) => readings[place] && isGone(readings[place]));
  const failed = readings.filter((reading) => reading.error && !reading.data && !isGone(reading));
  const differencesOnly = params.get('differences') === 'true' && applicants.length > 1;
  const drop = (...dropped: string[]): void =>
    setParams({ ids: ids.filter((id) => !dropped.includes(id)).join(',') });
  const list = `/applicants${listSearch}`;

  return (
    <Page
      title={t('title')}
      back={{ to: list, label: t('applicants') }}
      actions={
        applicants.length > 1 && (
          <SwitchField
            label={t('differencesOnly')}
            value={differencesOnly}
            onChange={(on) => setParams({ differences: on ? 'true' : undefined }, { replace: true })}
          />
        )
      }
    >
      {ids.length > LIMITS.compared && (
        <Notice tone="neutral">{t('tooMany', { shown: LIMITS.compared, chosen: ids.length })}</Notice>
      )}
      {goneIds.length > 0 && (
        <Notice tone="warning" actions={<Button onClick={() => drop(...goneIds)}>{t('dropGone')}</Button>}>
          {t('gone', { number: goneIds.length })}
        </Notice>
      )}
      {failed.length > 0 && (
        <Notice
          role="alert"
          tone="error"
          actions={
            <Button onClick={() => failed.forEach(({ refetch }) => void refetch())}>{common('retry')}</Button>
          }
        >
          {messageOf(failed[0]?.error, t('failed'))}
        </Notice>
      )}
      {new Set(applicants.map(({ position }) => position.jobId)).size > 1 && (
        <Notice tone="neutral">{t('differentJobs')}</Notice>
      )}
      {applicants.length > 0 ? (
        <Comparison applicants={applicants} differencesOnly={differencesOnly} onDrop={drop} />
      ) : (
        <Card flush>
          {readings.some(({ isPending }) => isPending) ? (
            <RowsSkeleton />
          ) : (
            <EmptyState icon={<Columns3 />} title={t('nobody')} description={t('nobodyAdvice')} py="20">
              <LinkButton to={list}>{t('toList')}</LinkButton>
            </EmptyState>
          )}
        </Card>
      )}
    </Page>
  );
}
