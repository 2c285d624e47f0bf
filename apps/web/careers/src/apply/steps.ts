// The step lives in the address, so the browser's Back goes to the step before and not out of the form.
import { useSyncExternalStore } from 'react';

export const STEPS = ['job', 'personal', 'materials', 'submitted'] as const;
export type Step = (typeof STEPS)[number];

/** The last step is reached only by sending. */
type OpenStep = Exclude<Step, 'submitted'>;

function stepInAddress(): OpenStep {
  const name = window.location.hash.slice(1);
  return name === 'personal' || name === 'materials' ? name : 'job';
}

function onAddressChange(notify: () => void): () => void {
  window.addEventListener('hashchange', notify);
  return () => window.removeEventListener('hashchange', notify);
}

export function useOpenStep(): OpenStep {
  return useSyncExternalStore(onAddressChange, stepInAddress, () => 'job');
}

export function goTo(step: OpenStep): void {
  window.location.hash = step;
}
