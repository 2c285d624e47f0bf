import type { ApplicantRow, Stage } from '@muster/contracts';
import { useCallback, useLayoutEffect, useState } from 'react';

const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

interface Held {
  row: ApplicantRow;
  overId: string;
}

/** Goes by stages, not by pixels. It listens on the window, because a colleague's move may take the focused card away. */
export function useKeyboardDrag(
  pipeline: Stage[],
  onEnd: (row: ApplicantRow, stageId?: string) => void,
): [Held | undefined, (row: ApplicantRow) => void] {
  const [held, setHeld] = useState<Held>();

  useLayoutEffect(() => {
    if (!held) return undefined;
    const end = (stageId?: string): void => {
      setHeld(undefined);
      onEnd(held.row, stageId);
    };
    const steer = (event: KeyboardEvent): void => {
      const step = STEPS[event.key];
      if (event.key === 'Tab') return end();
      if (step) {
        const over = pipeline[pipeline.findIndex(({ id }) => id === held.overId) + step];
        if (over) setHeld({ ...held, overId: over.id });
      } else if (event.key === 'Escape') end();
      else if (event.key !== ' ' && event.key !== 'Enter') return;
      else if (!event.repeat) end(held.overId);
      event.preventDefault();
      event.stopPropagation();
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    window.addEventListener('keydown', steer, options);
    window.addEventListener('pointerdown', () => setHeld(undefined), options);
    return () => listening.abort();
  });

  return [held, useCallback((row) => setHeld({ row, overId: row.status.stage.id }), [])];
}
