import { useEffect } from 'react';
import type { Command, Reviewer } from './reviewer';

const COMMANDS: Partial<Record<string, Command>> = {
  a: { type: 'advance' },
  r: { type: 'reject' },
  m: { type: 'toggleMail' },
  s: { type: 'skip' },
  arrowright: { type: 'skip' },
  arrowleft: { type: 'back' },
  n: { type: 'note' },
  u: { type: 'undo' },
  escape: { type: 'cancel' },
};
const TAKES_KEYS =
  'input:not([type=checkbox]), textarea, select, [contenteditable], [role=dialog], [role=menu], [role=listbox]';

/** A layout without Latin letters goes by the key's place, and so do the digits of one that needs Shift for them. */
const keyOf = ({ key, code }: KeyboardEvent): string =>
  (/^Digit/.test(code) || /^[^\p{ASCII}]$/u.test(key)
    ? code.replace(/^(?:Key|Digit)/, '')
    : key
  ).toLowerCase();

/** `reasons` are the ids that the digits choose, from 0. */
export function useReviewKeys(reviewer: Reviewer, reasons: string[]): void {
  useEffect(() => {
    function obey(event: KeyboardEvent): void {
      const target = event.target as Element;
      if (
        event.ctrlKey ||
        event.metaKey ||
        event.altKey ||
        event.defaultPrevented ||
        target.closest(TAKES_KEYS)
      )
        return;
      const key = keyOf(event);
      if (reviewer.state.mode === 'noting' && key !== 'escape') return;

      const reason = /^\d$/.test(key) ? reasons[Number(key)] : undefined;
      const confirms = reason !== undefined || (key === 'enter' && !target.closest('a, button'));
      const command: Command | undefined = confirms ? { type: 'confirm', reason } : COMMANDS[key];
      if (!command) return;
      event.preventDefault();
      // A key that is held down may leaf through applicants, but must not decide on them.
      if (!event.repeat || command.type === 'skip' || command.type === 'back') reviewer.send(command);
    }
    window.addEventListener('keydown', obey);
    return () => window.removeEventListener('keydown', obey);
  }, [reviewer, reasons]);
}
