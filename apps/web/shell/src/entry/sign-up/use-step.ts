import { useState } from 'react';
import { useLocation, useNavigate, useNavigationType, NavigationType } from 'react-router-dom';

interface Steps {
  index: number;
  forward(): void;
  returnTo(index: number): void;
}

/** Each step forward adds a history entry, so that the browser's Back returns a step instead of leaving the form. */
export function useStep(): Steps {
  const navigate = useNavigate();
  const location = useLocation();
  const isFromHistory = useNavigationType() === NavigationType.Pop;
  const state = location.state as { step?: number } | null;
  const [index, setIndex] = useState(0);
  const [seenKey, setSeenKey] = useState(location.key);

  if (location.key !== seenKey) {
    setSeenKey(location.key);
    // Only backward: going forward must pass the step's checks.
    if (isFromHistory) setIndex(Math.min(state?.step ?? 0, index));
  }

  function forward(): void {
    setIndex(index + 1);
    // Rendered at once, or a quick Back would arrive at the entry that was seen last, and go unnoticed.
    void navigate('.', { state: { ...state, step: index + 1 }, flushSync: true });
  }
  return { index, forward, returnTo: setIndex };
}
