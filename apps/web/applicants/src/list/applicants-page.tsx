import { exporterOf } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { useCanHire, useRole } from '@muster/web/session';
import {
  Box,
  Button,
  Card,
  Center,
  chakra,
  ErrorState,
  ExportMenu,
  Flex,
  LinkButton,
  Notice,
  Page,
  RowsSkeleton,
  Stack,
  Text,
} from '@muster/web/ui';
import { ArrowUp, History, ListChecks, RotateCw, SquareKanban } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { BulkReports } from '../bulk/bulk-reports';
import { FilledNotice } from '../bulk/filled-notice';
import { ConfirmAll, SelectionBar } from '../bulk/selection-bar';
import { AddActions } from '../upload/add-actions';
import { UploadSummary } from '../upload/upload-results';
import { ApplicantsTable } from './applicants-table';
import { Dock } from './dock';
import { EmptyList } from './empty-list';
import { FilterBar } from './filter-bar';
import { FilterChips } from './filter-chips';
import { queryStringOf, type Filters } from './filters';
import { isBehind, type HeldRows } from './held-rows';
import { faultOf, SearchFaultLine } from './search-box';
import { NOBODY, sizeOf } from './selection';
import { useStrings } from './strings';
import { useFilters } from './use-filters';
import { useHeldRows } from './use-held-rows';
import { useSelection } from './use-selection';
import { Views } from './views';

function OtherScreens({ filters }: { filters: Filters }): ReactNode {
  const t = useStrings();
  const role = useRole();
  const ofJob = filters.jobId ? `?${new URLSearchParams({ jobId: filters.jobId })}` : '';
  return (
    <Flex gap={{ md: '1' }} wrap="wrap" css={{ '& a': { px: { base: '2', md: '2.5' } } }}>
      {ofJob && role !== 'hiring_manager' && (
        <LinkButton variant="ghost" to={`/applicants/past-candidates${ofJob}`}>
          <History />
          <chakra.span srOnly={{ base: true, sm: false }}>{t('screens.past')}</chakra.span>
        </LinkButton>
      )}
      <LinkButton variant="ghost" to={`/applicants/board${ofJob}`}>
        <SquareKanban />
        {t('screens.board')}
      </LinkButton>
      <LinkButton variant="ghost" to={`/applicants/review?${queryStringOf(filters)}`}>
        <ListChecks />
        {t('screens.review')}
      </LinkButton>
      <ExportMenu
        iconOnly
        variant="ghost"
        label={t('exportAll')}
        save={exporterOf('GET /exports/applicants', filters)}
      />
    </Flex>
  );
}

/** It takes no room, so that its coming moves no row either. */
function News({ held, onShow }: { held: HeldRows | undefined; onShow(): void }): ReactNode {
  const t = useStrings();
  return (
    <Center role="status" position="sticky" top="66px" zIndex="3" h="0">
      {held && isBehind(held) && (
        <Button
          variant={held.arrivals > 0 ? 'solid' : 'outline'}
          h="7"
          borderRadius="full"
          boxShadow="md"
          onClick={onShow}
        >
          {held.arrivals > 0 ? <ArrowUp /> : <RotateCw />}
          {held.arrivals > 0 ? t('live.new', { count: held.arrivals }) : t('live.changed')}
        </Button>
      )}
    </Center>
  );
}

export function ApplicantsPage(): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const canHire = useCanHire();
  const [filters] = useFilters();
  const [selection, select] = useSelection(queryStringOf(filters));
  const card = useRef<HTMLDivElement>(null);

  // A finger gives no warning of where it will land, so on a touch screen the rows never move by themselves.
  const isUnattended = (): boolean =>
    scrollY === 0 &&
    sizeOf(selection, Infinity) === 0 &&
    matchMedia('(hover: hover)').matches &&
    !card.current?.matches(':hover, :has(tbody :focus)');
  const { held, isOfOtherFilters, first, next, follow, catchUp } = useHeldRows(filters, isUnattended);
  const fault = faultOf(first.error);
  const current = isOfOtherFilters ? undefined : held;

  /** The selection's bar goes with it, and would take the focus along. */
  function clearSelection(): void {
    select(NOBODY);
    card.current?.focus({ preventScroll: true });
  }

  function content(): ReactNode {
    if (first.error && !current && !(fault && held))
      return fault ? (
        <EmptyList />
      ) : (
        <ErrorState title={t('failed')} error={first.error} onRetry={() => void first.refetch()} />
      );
    if (!held) return <RowsSkeleton rows={10} />;
    if (held.rows.length === 0) return current || fault ? <EmptyList /> : <RowsSkeleton rows={10} />;
    return (
      <>
        <ApplicantsTable held={held} selection={selection} onSelect={select} onShow={follow} />
        {next.error ? (
          <ErrorState title={t('failed')} error={next.error} onRetry={() => void next.refetch()} />
        ) : (
          next.isLoading && <RowsSkeleton rows={2} />
        )}
      </>
    );
  }

  return (
    <Page
      title={t('title')}
      badges={
        <Text role="status" color="fg.muted">
          {held && held.total > 0 && format.number(held.total) + (held.totalIsExact ? '' : '+')}
        </Text>
      }
      actions={canHire && <AddActions />}
    >
      <Stack gap="3" mt="-1">
        {canHire && (
          <Flex align="start" wrap="wrap" columnGap="4" rowGap="1">
            <Views />
            <OtherScreens filters={filters} />
          </Flex>
        )}
        <FilterBar />
        {fault && <SearchFaultLine fault={fault} />}
        <FilterChips />
        {canHire && filters.jobId && <FilledNotice jobId={filters.jobId} />}
        {canHire && filters.awaitingConfirmation && current && current.rows.length > 0 && (
          <Notice tone="neutral" actions={<ConfirmAll held={current} onStarted={clearSelection} />}>
            {t('awaiting.lead')}
          </Notice>
        )}
        <Box ref={card} tabIndex={-1} outline="none">
          <News held={current} onShow={catchUp} />
          <Card flush aria-busy={isOfOtherFilters && !first.error}>
            {content()}
          </Card>
        </Box>
        {canHire && (
          <Dock>
            <UploadSummary />
            <BulkReports />
            {current && <SelectionBar selection={selection} held={current} onClear={clearSelection} />}
          </Dock>
        )}
      </Stack>
    </Page>
  );
}
