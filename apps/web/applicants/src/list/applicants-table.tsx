import { apiQuery, queryClient } from '@muster/web/api';
import { useCanHire, usePreferences } from '@muster/web/session';
import { chakra, flushSync, useLocation } from '@muster/web/ui';
import { defaultRangeExtractor, useWindowVirtualizer, type Range } from '@tanstack/react-virtual';
import {
  Fragment,
  useCallback,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import { columnsOf, fitColumns } from './columns';
import { filtersOf, queryStringOf } from './filters';
import type { HeldRows } from './held-rows';
import { EVERYBODY, isSelected, NOBODY, withSelected, type Selection } from './selection';
import { useStrings } from './strings';
import { TableHead } from './table-head';
import { hasLineBelow, TableRow } from './table-row';
import { CHECKBOX_WIDTH, PASSAGE_HEIGHT, TABLE_STYLE } from './table-style';
import { useBox } from './use-box';

interface ApplicantsTableProps {
  held: HeldRows;
  selection: Selection;
  onSelect(selection: Selection): void;
  onShow(firstRow: number, lastRow: number): void;
}

const HEAD_HEIGHT = 36;
const INTENT_MS = 120;
const STEPS: Record<string, number> = {
  arrowdown: 1,
  j: 1,
  arrowup: -1,
  k: -1,
  pagedown: 10,
  pageup: -10,
  end: Infinity,
  home: -Infinity,
};

/** Where the reader left the list for an applicant. The applicant's Back is a link, which the router does not scroll for. */
let departure: { id: string; search: string; top: number } | undefined;

const rowOf = ({ target }: SyntheticEvent): HTMLElement | null => (target as Element).closest('tr[data-row]');

export function ApplicantsTable({ held, selection, onSelect, onShow }: ApplicantsTableProps): ReactNode {
  const t = useStrings();
  const canHire = useCanHire();
  const params = new URLSearchParams(useLocation().search);
  // Without the selection, or each tick of a box would draw every row again.
  const view = queryStringOf(filtersOf(params), params.get('columns'));
  const listSearch = view && `?${view}`;
  const { rows } = held;
  const frame = useRef<HTMLDivElement>(null);
  const { width, top } = useBox(frame);
  const margin = canHire ? CHECKBOX_WIDTH : 0;
  const chosenColumns = useMemo(() => columnsOf(new URLSearchParams(listSearch)), [listSearch]);
  const columns = useMemo(() => fitColumns(chosenColumns, width - margin), [chosenColumns, width, margin]);
  const columnNames = useMemo(() => columns.map(({ name }) => name), [columns]);
  // A score never stands bare because the screen is narrow.
  const reasonsBelow = !columnNames.includes('reasons') && chosenColumns.includes('reasons');

  const [returning] = useState(() => (departure?.search === listSearch ? departure : undefined));
  const [activeId, setActiveId] = useState(returning?.id);
  const active = Math.max(
    0,
    rows.findIndex(({ applicant }) => applicant._id === activeId),
  );
  const idAt = (index: number): string => rows[index]?.applicant._id ?? '';
  const linkAt = (index: number): HTMLElement | null | undefined =>
    frame.current?.querySelector(`[data-row="${index}"] a`);

  const rowHeight = usePreferences().theme.compactView ? 44 : 52;
  const virtualizer = useWindowVirtualizer({
    count: rows.length,
    overscan: 8,
    scrollMargin: top + HEAD_HEIGHT,
    estimateSize: (index) =>
      rowHeight + (rows[index] && hasLineBelow(rows[index].applicant, reasonsBelow) ? PASSAGE_HEIGHT : 0),
    // A new function has the heights worked out again.
    getItemKey: useCallback(
      (index: number) => `${rows[index]?.applicant._id}:${rowHeight}:${reasonsBelow}`,
      [rows, rowHeight, reasonsBelow],
    ),
    // The active row stays, or scrolling away would lose the focus.
    rangeExtractor: useCallback(
      (range: Range) => [...new Set([...defaultRangeExtractor(range), active])].sort((a, b) => a - b),
      [active],
    ),
  });
  const items = virtualizer.getVirtualItems();
  const { startIndex = 0, endIndex = 0 } = virtualizer.range ?? {};
  useEffect(() => onShow(startIndex, endIndex));

  const resume = useEffectEvent(() => {
    departure = undefined;
    if (!returning) return;
    scrollTo({ top: returning.top });
    if (idAt(active) === returning.id) linkAt(active)?.focus({ preventScroll: true });
  });
  useEffect(() => {
    // After the router has scrolled, and the frame has taken the focus.
    const wait = requestAnimationFrame(resume);
    return () => cancelAnimationFrame(wait);
  }, []);

  const anchorId = useRef<string>(undefined);
  function choose(index: number, isChosen: boolean, isRange: boolean): void {
    const anchor = isRange ? rows.findIndex(({ applicant }) => applicant._id === anchorId.current) : -1;
    const range =
      anchor < 0
        ? rows.slice(index, index + 1)
        : rows.slice(Math.min(anchor, index), Math.max(anchor, index) + 1);
    anchorId.current = idAt(index);
    onSelect(
      withSelected(
        selection,
        range.map(({ applicant }) => applicant._id),
        isChosen,
      ),
    );
  }
  // The rows are memoised, so they get a function that never changes.
  const latestChoose = useRef(choose);
  useLayoutEffect(() => void (latestChoose.current = choose));
  const onChoose = useCallback<typeof choose>((...choice) => latestChoose.current(...choice), []);

  function handleKey(event: KeyboardEvent): void {
    if (!rowOf(event) || event.altKey || event.ctrlKey || event.metaKey) return;
    const key = event.key.toLowerCase();
    const step = STEPS[key];
    if (step) {
      const next = Math.min(rows.length - 1, Math.max(0, active + step));
      flushSync(() => setActiveId(idAt(next)));
      linkAt(next)?.focus({ preventScroll: true });
      linkAt(next)?.closest('tr')?.scrollIntoView({ block: 'nearest' });
      if (event.shiftKey && canHire) {
        anchorId.current = idAt(active);
        choose(next, true, true);
      }
    } else if (canHire && (key === 'x' || (key === ' ' && event.target instanceof HTMLAnchorElement))) {
      choose(active, !isSelected(selection, idAt(active)), event.shiftKey);
    } else if (key === 'escape') onSelect(NOBODY);
    else return;
    event.preventDefault();
  }

  /** The whole row opens its applicant, yet its text can be selected and its titles read. */
  function handleClick(event: MouseEvent): void {
    const row = rowOf(event);
    const target = event.target as Element;
    if (!row || target.closest('[data-choosing]')) return;
    if (target.closest('a'))
      departure = { id: idAt(Number(row.dataset['row'])), search: listSearch, top: scrollY };
    else if (!getSelection()?.toString()) {
      const { ctrlKey, metaKey } = event;
      row
        .querySelector('a')
        ?.dispatchEvent(
          new window.MouseEvent('click', { bubbles: true, cancelable: true, ctrlKey, metaKey }),
        );
    }
  }

  const intent = useRef<ReturnType<typeof setTimeout>>(undefined);
  function prefetch(event: SyntheticEvent): void {
    const id = idAt(Number(rowOf(event)?.dataset['row']));
    clearTimeout(intent.current);
    if (id)
      intent.current = setTimeout(
        () => void queryClient.prefetchQuery(apiQuery('GET /applicants/:id', { params: { id } })),
        INTENT_MS,
      );
  }

  function handleFocus(event: SyntheticEvent): void {
    setActiveId(idAt(Number(rowOf(event)?.dataset['row'])));
    prefetch(event);
  }

  const start = virtualizer.options.scrollMargin;
  const spacer = (height: number): ReactNode => height > 0 && <tr aria-hidden style={{ height }} />;
  const chosenCount = rows.filter(({ applicant }) => isSelected(selection, applicant._id)).length;
  const everyRow = (): Selection =>
    held.nextCursor
      ? EVERYBODY
      : withSelected(
          NOBODY,
          rows.filter(({ hasLeft }) => !hasLeft).map(({ applicant }) => applicant._id),
          true,
        );

  return (
    <chakra.div
      ref={frame}
      overflowAnchor="none"
      css={{ '--passage-start': `${canHire ? margin + 8 : 14}px` }}
    >
      <chakra.table
        aria-label={t('title')}
        aria-rowcount={held.nextCursor ? -1 : rows.length + 1}
        css={TABLE_STYLE}
      >
        <TableHead
          columns={columns}
          chosen={canHire ? chosenCount === rows.length || (chosenCount > 0 && 'mixed') : undefined}
          onChoose={(all) => onSelect(all ? everyRow() : NOBODY)}
        />
        <tbody onKeyDown={handleKey} onClick={handleClick} onFocus={handleFocus} onPointerOver={prefetch}>
          {items.map(({ key, index, size, start: itemStart }, place) => {
            const row = rows[index];
            return (
              row && (
                <Fragment key={key}>
                  {spacer(itemStart - (items[place - 1]?.end ?? start))}
                  <TableRow
                    row={row}
                    index={index}
                    height={size}
                    columns={columnNames}
                    reasonsBelow={reasonsBelow}
                    isActive={index === active}
                    isChosen={canHire ? isSelected(selection, row.applicant._id) : undefined}
                    listSearch={listSearch}
                    onChoose={onChoose}
                  />
                </Fragment>
              )
            );
          })}
          {spacer(virtualizer.getTotalSize() + start - (items.at(-1)?.end ?? start))}
        </tbody>
      </chakra.table>
    </chakra.div>
  );
}
