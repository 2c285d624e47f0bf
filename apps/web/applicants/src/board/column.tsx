import { useDroppable } from '@dnd-kit/core';
import type { ApplicantRow, Stage } from '@muster/contracts';
import type { ApplicantSort } from '@muster/contracts/plain';
import { useCommonStrings, useFormat } from '@muster/web/i18n';
import {
  ApplicantStatusIcon,
  Box,
  Center,
  ErrorState,
  Flex,
  LinkButton,
  Skeleton,
  Spinner,
  Stack,
  Text,
  useStageName,
} from '@muster/web/ui';
import { useVirtualizer } from '@tanstack/react-virtual';
import { Play } from 'lucide-react';
import { useEffect, useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { Card, CardFace, type CardActions } from './card';
import type { OwnMove } from './own-moves';
import { useStrings } from './strings';
import { useColumn } from './use-column';

const CARD_HEIGHT = 137;
/** The next page is asked for this many cards early. */
const READ_AHEAD = 10;

/** A request to bring the focus to a card. Each is a new object. */
export interface Focus {
  stageId: string;
  applicantId: string;
}

interface Props {
  jobId: string;
  stage: Stage;
  sort: ApplicantSort;
  moves: OwnMove[];
  actions: CardActions;
  onRead(column: Element, total: number): void;
  focus?: Focus;
  carriedId?: string;
  /** The card that the keyboard holds over this column. */
  held?: ApplicantRow;
}

/** The tab stop of the nearest column to that side that has a card. */
function stopBeside(
  column: Element | null,
  side: 'previousElementSibling' | 'nextElementSibling',
): HTMLElement | null {
  const beside = column?.[side];
  return beside
    ? (beside.querySelector<HTMLElement>('li a[tabindex="0"]') ?? stopBeside(beside, side))
    : null;
}

export function Column({
  jobId,
  stage,
  sort,
  moves,
  actions,
  onRead,
  focus,
  carriedId,
  held,
}: Props): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const format = useFormat();
  const name = useStageName()(stage);
  const titleId = useId();
  const { data, error, hasMore, refetch, look } = useColumn(jobId, stage.id, sort, moves);
  const rows = data?.rows ?? [];
  const { setNodeRef, node, isOver } = useDroppable({ id: stage.id });
  const isTarget = isOver || held !== undefined;
  useEffect(() => {
    if (data && node.current) onRead(node.current, data.total);
  }, [data, node, onRead]);

  const scroller = useRef<HTMLDivElement>(null);
  // eslint-disable-next-line react-hooks/incompatible-library -- Nothing that it returns is memoised.
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => CARD_HEIGHT,
    getItemKey: (index) => rows[index]?._id ?? index,
    overscan: 2,
  });
  const items = list.getVirtualItems();
  const [first, last] = [items[0]?.index ?? 0, items.at(-1)?.index ?? 0];
  useEffect(() => look({ first, last: last + READ_AHEAD }), [look, first, last]);

  // A column is one stop for Tab, and the arrows go from card to card.
  const [visitedId, setVisitedId] = useState<string>();
  const stop = items.find(({ key }) => key === visitedId)?.index ?? list.range?.startIndex ?? 0;
  const wanted = useRef<string>(undefined);
  const linkOf = (id: string): HTMLElement | null | undefined =>
    scroller.current?.querySelector<HTMLElement>(`li[data-applicant="${id}"] a`);

  function focusCard(index: number): void {
    const id = rows[index]?._id;
    if (!id) return;
    const link = linkOf(id);
    if (link) return link.focus();
    wanted.current = id;
    list.scrollToIndex(index, { align: 'center' });
  }

  const served = useRef<Focus>(undefined);
  useEffect(() => {
    if (focus && focus !== served.current) {
      served.current = focus;
      const index = rows.findIndex(({ _id }) => _id === focus.applicantId);
      if (index >= 0) focusCard(index);
      else node.current?.focus();
    }
    const link = wanted.current && linkOf(wanted.current);
    if (link) {
      wanted.current = undefined;
      link.focus();
    }
  });
  useEffect(() => {
    if (held) node.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [held, node]);

  function moveFocus(event: KeyboardEvent, index: number): void {
    if (event.altKey || event.metaKey || (event.target as Element).closest('[data-menu]')) return;
    if (event.key === 'ArrowDown') focusCard(index + 1);
    else if (event.key === 'ArrowUp') focusCard(index - 1);
    else if (event.key === 'ArrowLeft') stopBeside(node.current, 'previousElementSibling')?.focus();
    else if (event.key === 'ArrowRight') stopBeside(node.current, 'nextElementSibling')?.focus();
    else return;
    event.preventDefault();
  }

  return (
    <Flex
      as="section"
      ref={setNodeRef}
      aria-labelledby={titleId}
      data-target={isTarget || undefined}
      tabIndex={-1}
      position="relative"
      direction="column"
      flex={{ base: data?.total === 0 ? '0 0 9rem' : '0 0 16rem', md: '1 0 16rem' }}
      minW="0"
      maxW="22rem"
      borderWidth="1px"
      borderColor="border.muted"
      borderRadius="l3"
      outlineOffset="-2px"
      bg="bg.canvas"
      css={{ '&[data-target]': { borderColor: 'accent.solid', bg: 'accent.subtle' } }}
    >
      <Flex align="center" gap="2" flexShrink="0" h="10" ps="3" pe="1.5" color="fg.muted">
        <ApplicantStatusIcon status={stage.status} />
        <Text as="h2" id={titleId} textStyle="detail" fontWeight="semibold" color="fg" truncate title={name}>
          {name}
        </Text>
        {data && (
          <Box as="span" textStyle="detail">
            {format.number(data.total)}
          </Box>
        )}
        {rows.length > 0 && (
          <LinkButton
            to={`/applicants/review?${new URLSearchParams({ jobId, stage: stage.id, sort })}`}
            variant="ghost"
            aria-label={t('reviewStage', { stage: name })}
            title={t('reviewStage', { stage: name })}
            h="7"
            minW="7"
            px="0"
            ms="auto"
            _icon={{ boxSize: '3.5!' }}
          >
            <Play />
          </LinkButton>
        )}
      </Flex>
      {held && held.status.stage.id !== stage.id && (
        <Box aria-hidden position="absolute" top="11" insetInline="1" zIndex="1" rotate="-1.5deg">
          <CardFace row={held} />
        </Box>
      )}
      <Box
        ref={scroller}
        flex="1"
        minH="0"
        px="2"
        overflowY="auto"
        overflowAnchor="none"
        scrollbarWidth="thin"
      >
        {!data && !error && (
          <Stack gap="2" role="status" aria-label={common('loading')}>
            {[0, 1, 2].map((index) => (
              <Skeleton key={index} h="28" borderRadius="l2" />
            ))}
          </Stack>
        )}
        {data && rows.length === 0 && (
          <Text py="6" textAlign="center" textStyle="detail" color="fg.muted">
            {t('emptyStage')}
          </Text>
        )}
        <ul style={{ position: 'relative', height: list.getTotalSize() }}>
          {items.map(({ key, index, start }) => {
            const row = rows[index];
            return (
              row && (
                // By `top`: inside a transform, the card's menu would be cut off by the column.
                <li
                  key={key}
                  ref={list.measureElement}
                  data-index={index}
                  data-applicant={row._id}
                  aria-posinset={index + 1}
                  aria-setsize={data?.total}
                  style={{ position: 'absolute', top: start, insetInline: 0, paddingBottom: 8 }}
                  onFocus={() => setVisitedId(row._id)}
                  onKeyDown={(event) => moveFocus(event, index)}
                >
                  <Card
                    row={row}
                    actions={actions}
                    tabIndex={index === stop ? 0 : -1}
                    isCarried={row._id === carriedId}
                  />
                </li>
              )
            );
          })}
        </ul>
        {error ? (
          <ErrorState title={t('columnFailed')} error={error} onRetry={() => void refetch()} />
        ) : (
          hasMore && (
            <Center py="3" color="fg.muted">
              <Spinner size="sm" />
            </Center>
          )
        )}
      </Box>
    </Flex>
  );
}
