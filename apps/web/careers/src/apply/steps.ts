// The step lives in the address, so the server can render it and the browser's Back goes to the step before.
import { useEffect, useState } from 'react';
import { linkTo, type Trail } from '../shared/trail';

export const STEPS = ['job', 'personal', 'materials', 'submitted'] as const;
export type Step = (typeof STEPS)[number];

/** The last step is reached only by sending. */
export type OpenStep = Exclude<Step, 'submitted'>;

export function stepNamed(query: URLSearchParams): OpenStep {
  const name = query.get('step');
  return name === 'personal' || name === 'materials' ? name : 'job';
}

const stepInAddress = (): OpenStep => stepNamed(new URLSearchParams(window.location.search));

export function useOpenStep(first: OpenStep, trail: Trail): [OpenStep, (step: OpenStep) => void] {
  const [step, setStep] = useState(first);
  useEffect(() => {
    const follow = (): void => setStep(stepInAddress());
    window.addEventListener('popstate', follow);
    return () => window.removeEventListener('popstate', follow);
  }, []);

  function goTo(next: OpenStep): void {
    const address = linkTo(window.location.pathname, { ...trail, step: next === 'job' ? undefined : next });
    if (next !== stepInAddress()) window.history.pushState(null, '', address);
    setStep(next);
  }
  return [step, goTo];
}
