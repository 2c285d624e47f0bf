import { useEffect, type ReactNode } from 'react';
import { useBlocker, type Blocker } from 'react-router-dom';
import { create } from 'zustand';
import { Button } from '../controls/buttons';
import { Dialog, DialogActions } from '../overlays/dialog';
import { useStrings } from '../strings';

const useHeldNavigation = create<Blocker | null>(() => null);

const askBeforeUnload = (event: BeforeUnloadEvent): void => event.preventDefault();

/** Asks before the page is left, in the app or by closing the tab. The router allows one for each page. */
export function useUnsavedGuard(isDirty: boolean): void {
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) => isDirty && currentLocation.pathname !== nextLocation.pathname,
  );

  useEffect(() => {
    if (blocker.state !== 'blocked') return;
    useHeldNavigation.setState(blocker, true);
    return () => useHeldNavigation.setState(null, true);
  }, [blocker]);

  useEffect(() => {
    if (!isDirty) return;
    addEventListener('beforeunload', askBeforeUnload);
    return () => removeEventListener('beforeunload', askBeforeUnload);
  }, [isDirty]);
}

export function UnsavedDialog(): ReactNode {
  const t = useStrings();
  const held = useHeldNavigation();
  return (
    <Dialog
      open={held !== null}
      onClose={() => held?.reset?.()}
      title={t('unsaved.title')}
      description={t('unsaved.description')}
    >
      <DialogActions>
        <Button variant="danger" onClick={() => held?.proceed?.()}>
          {t('unsaved.leave')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
