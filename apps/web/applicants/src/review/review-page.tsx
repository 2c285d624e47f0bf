import {
  Box,
  Card,
  Checkbox,
  ErrorState,
  Flex,
  LinkButton,
  Page,
  ProgressBar,
  Text,
  useUrlState,
} from '@muster/web/ui';
import { X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Ending } from './ending';
import { PanesSkeleton } from './panes';
import { filtersIn, usePreloading } from './queries';
import { useReasons } from './reason-picker';
import { totalOf, type Run } from './run';
import { useStrings } from './strings';
import { Turn } from './turn';
import { useReviewKeys } from './use-review-keys';
import { useReviewer } from './use-reviewer';

function Progress({ run }: { run: Run }): ReactNode {
  const t = useStrings();
  const total = totalOf(run);
  const position = t(run.totalIsExact || run.cursor === null ? 'position' : 'positionOfMany', {
    number: Math.min(run.place + 1, total),
    total,
  });
  return (
    <Box
      role="progressbar"
      aria-label={t('progress')}
      aria-valuenow={run.place}
      aria-valuemax={total}
      aria-valuetext={position}
      minW="28"
      flex="1"
    >
      <Text textStyle="detail" fontWeight="medium" fontVariantNumeric="tabular-nums" whiteSpace="nowrap">
        {position}
      </Text>
      <ProgressBar done={run.place} total={total} mt="0.5" />
    </Box>
  );
}

function Review({ runName, filters }: { runName: string; filters: string }): ReactNode {
  const t = useStrings();
  const [params, setParams] = useUrlState();
  const isAnonymous = params.get('anonymous') === 'true';
  const [state, reviewer] = useReviewer(runName, filters, isAnonymous);
  const { run, listError } = state;
  const reasons = useReasons();
  useReviewKeys(
    reviewer,
    reasons.map(({ id }) => id),
  );
  usePreloading(run.ids, run.place, isAnonymous);
  // On a phone, the page has been scrolled down the last applicant.
  useEffect(() => {
    window.scrollTo({ top: 0 });
  }, [run.place]);

  const list = `/applicants?${filters}`;
  const id = run.ids[run.place];
  const controls = (
    <Flex flex="1" align="center" gap="4">
      {run.ids.length > 0 && <Progress run={run} />}
      <Checkbox
        label={t('anonymous')}
        title={t('anonymousHint')}
        checked={isAnonymous}
        onChange={(on) => setParams({ anonymous: on ? 'true' : undefined }, { replace: true })}
      />
      <LinkButton to={list}>
        <X />
        {t('leave')}
      </LinkButton>
    </Flex>
  );

  if (id) return <Turn {...{ id, isAnonymous, state, reasons, controls }} send={reviewer.send} />;
  if (run.cursor === null)
    return (
      <Page title={t('title')}>
        <Ending run={run} reviewer={reviewer} list={list} />
      </Page>
    );
  return (
    <Page title={t('title')} actions={controls}>
      {listError ? (
        <Card flush>
          <ErrorState title={t('listFailed')} error={listError} onRetry={() => void reviewer.readAhead()} />
        </Card>
      ) : (
        <PanesSkeleton />
      )}
    </Page>
  );
}

/** `run` in the address names this pass, so that a reload resumes it and a new visit starts afresh. */
export function ReviewPage(): ReactNode {
  const [params, setParams] = useUrlState();
  const [newName] = useState(() => Date.now().toString(36));
  useEffect(() => {
    if (!params.has('run')) setParams({ run: newName }, { replace: true });
  });
  const filters = filtersIn(params);
  const runName = `${params.get('run') ?? newName} ${filters}`;
  return <Review key={runName} runName={runName} filters={filters} />;
}
