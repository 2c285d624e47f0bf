/** A `ref` for what replaces the control that had the focus, or must be seen at once. */
export const takeFocus = (element: HTMLElement | null): void => element?.focus();
