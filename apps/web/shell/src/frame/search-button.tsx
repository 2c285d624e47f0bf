import { Button, chakra, Kbd, toast } from '@muster/web/ui';
import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { Overlay, Overlays } from '../palette/overlays';
import { useStrings } from '../strings';
import { IS_APPLE } from './platform';

const PRELOAD_MS = 1500;

const load = (): Promise<{ Overlays: typeof Overlays }> =>
  import(/* webpackChunkName: "palette" */ '../palette/overlays');

/** The top bar's search. It also listens for Ctrl/Cmd-K and `?`. */
export function SearchButton(): ReactNode {
  const t = useStrings();
  const [open, setOpen] = useState<Overlay>();
  const [chunk, setChunk] = useState<Awaited<ReturnType<typeof load>>>();

  function show(overlay: Overlay | undefined): void {
    setOpen(overlay);
    if (chunk) return;
    load().then(setChunk, () => {
      setOpen(undefined);
      toast.error(t('search.unavailable'));
    });
  }

  const handleKey = useEffectEvent((event: KeyboardEvent) => {
    const target = event.target as Element;
    const isCommand = event.ctrlKey || event.metaKey;
    if (event.defaultPrevented || (!open && target.closest('[aria-modal=true]'))) return;
    // The text editor has its own use for Ctrl-K, and autofill sends keydowns without a key.
    if (
      isCommand &&
      !event.altKey &&
      !event.shiftKey &&
      /^k$/i.test(event.key) &&
      !target.closest('[contenteditable]')
    )
      show(open === 'palette' ? undefined : 'palette');
    else if (
      event.key === '?' &&
      !target.closest('input:not([type=checkbox]), textarea, select, [contenteditable]')
    )
      show('shortcuts');
    else return;
    event.preventDefault();
  });

  useEffect(() => {
    addEventListener('keydown', handleKey);
    // Ahead of need, so that nothing typed straight after Ctrl-K is lost. A failure is reported when it is wanted.
    const preload = setTimeout(() => load().then(setChunk, () => undefined), PRELOAD_MS);
    return () => {
      removeEventListener('keydown', handleKey);
      clearTimeout(preload);
    };
  }, []);

  return (
    <>
      <Button
        flex="0 1 26rem"
        minW="0"
        px="2.5"
        justifyContent="start"
        borderColor="border"
        bg="bg.subtle"
        color="fg.muted"
        fontWeight="normal"
        aria-haspopup="dialog"
        aria-keyshortcuts={IS_APPLE ? 'Meta+K' : 'Control+K'}
        onClick={() => show('palette')}
      >
        <Search />
        <chakra.span flex="1" textAlign="start" truncate>
          {t('search.open')}
        </chakra.span>
        <Kbd aria-hidden hideBelow="md" bg="bg.panel">
          {t(IS_APPLE ? 'search.appleKeys' : 'search.keys')}
        </Kbd>
      </Button>
      {chunk && <chunk.Overlays open={open} onOpen={setOpen} />}
    </>
  );
}
