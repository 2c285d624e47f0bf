import { useEffect, useEffectEvent, useState } from 'react';
import { droppedFiles, type Picked } from './picked-files';

/** Browsers repeat `dragover` at least this often. `dragleave` is lost when the element under the pointer goes. */
const DRAG_PULSE_MS = 550;

/** Takes files that are dropped anywhere on the page but on a visible file field. Tells whether some are over it. */
export function usePageDrop(onDrop: (files: Picked[]) => void): boolean {
  const [isOver, setOver] = useState(false);
  const take = useEffectEvent(onDrop);

  useEffect(() => {
    const listening = new AbortController();
    const on = (
      type: 'dragenter' | 'dragover' | 'drop',
      act: (event: DragEvent, transfer: DataTransfer) => void,
    ): void =>
      addEventListener(
        type,
        (event) => event.dataTransfer?.types.includes('Files') && act(event, event.dataTransfer),
        { signal: listening.signal },
      );
    on('dragenter', (event) => event.preventDefault());
    let leaving: ReturnType<typeof setTimeout> | undefined;
    on('dragover', (event) => {
      event.preventDefault();
      setOver(true);
      clearTimeout(leaving);
      leaving = setTimeout(() => setOver(false), DRAG_PULSE_MS);
    });
    on('drop', (event, transfer) => {
      setOver(false);
      if (event.target instanceof HTMLInputElement && event.target.type === 'file') return;
      event.preventDefault();
      void droppedFiles(transfer).then((files) => take(files));
    });
    return () => listening.abort();
  }, []);

  return isOver;
}
