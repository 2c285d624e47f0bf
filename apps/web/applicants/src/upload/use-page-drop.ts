import { useEffect, useEffectEvent, useState } from 'react';
import { droppedFiles, type Picked } from './picked-files';

/** Takes files that are dropped anywhere on the page but on a visible file field. Tells whether some are over it. */
export function usePageDrop(onDrop: (files: Picked[]) => void): boolean {
  const [depth, setDepth] = useState(0);
  const take = useEffectEvent(onDrop);

  useEffect(() => {
    const listening = new AbortController();
    const on = (
      type: 'dragenter' | 'dragleave' | 'dragover' | 'drop',
      act: (event: DragEvent, transfer: DataTransfer) => void,
    ): void =>
      addEventListener(
        type,
        (event) => event.dataTransfer?.types.includes('Files') && act(event, event.dataTransfer),
        { signal: listening.signal },
      );
    on('dragenter', () => setDepth((last) => last + 1));
    on('dragleave', () => setDepth((last) => Math.max(0, last - 1)));
    on('dragover', (event) => event.preventDefault());
    on('drop', (event, transfer) => {
      setDepth(0);
      if (event.target instanceof HTMLInputElement && event.target.type === 'file') return;
      event.preventDefault();
      void droppedFiles(transfer).then((files) => take(files));
    });
    return () => listening.abort();
  }, []);

  return depth > 0;
}
