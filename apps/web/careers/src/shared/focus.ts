/** A ref for what replaces the control that was just used, so that keyboard and screen reader follow. */
export function focusOnArrival(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
  if (element) window.scrollTo(0, 0);
}
