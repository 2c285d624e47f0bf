import { useCallback, useRef } from 'react';

/**
 * Once every column has been read, scrolls to the first that has a card, if that is out of view. Returns the function
 * with which a column tells its total.
 */
export function useFirstOccupied(): (column: Element, total: number) => void {
  const totals = useRef(new Map<Element, number>());
  return useCallback((column, total) => {
    const board = column.parentElement;
    if (!board || totals.current.has(column)) return;
    totals.current.set(column, total);
    if (totals.current.size !== board.children.length || board.scrollLeft > 0) return;
    // An empty column takes a frame to narrow.
    requestAnimationFrame(() =>
      requestAnimationFrame(() => {
        const first = [...board.children].find((one) => totals.current.get(one))?.getBoundingClientRect();
        const view = board.getBoundingClientRect();
        if (first && first.right > view.right) board.scrollLeft = first.left - view.left;
      }),
    );
  }, []);
}
