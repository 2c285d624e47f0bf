import { useState } from 'react';
import { useIsHydrated } from './page-context';

/** A ref for what replaces the control that was just used, so that keyboard and screen reader follow. */
export function focusOnArrival(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
  if (element) window.scrollTo(0, 0);
}

/** The same for what the server may have rendered: the visitor may be reading or typing there already. */
export function useFocusOnArrival(): typeof focusOnArrival | undefined {
  const [isArrival] = useState(useIsHydrated());
  return isArrival ? focusOnArrival : undefined;
}
