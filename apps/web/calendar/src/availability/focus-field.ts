const PATIENCE_IN_FRAMES = 120;

/** Waits for the field, which may be on a tab that is still opening. */
export function focusField(name: string, frames = PATIENCE_IN_FRAMES): void {
  requestAnimationFrame(() => {
    const [field] = document.getElementsByName(name);
    field?.focus({ preventScroll: true });
    if (field === document.activeElement) field?.scrollIntoView({ block: 'nearest' });
    else if (frames > 0) focusField(name, frames - 1);
  });
}
