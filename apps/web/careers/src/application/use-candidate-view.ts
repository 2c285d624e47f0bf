import { useRef, useState } from 'react';
import type { CandidateView } from '@muster/contracts';
import { ApiError } from '@muster/contracts/client';
import { usePage } from '../shared/page-context';
import type { StringKey } from '../shared/translate';

export type Act = 'withdraw' | 'humanReview' | 'giveConsent' | 'withdrawConsent';

export interface CandidateState {
  view: CandidateView;
  isPending: boolean;
  /** Why the latest act failed, if it did. */
  failure?: { act: Act; message: string };
  perform(act: Act): Promise<void>;
}

const CHOICES = {
  humanReview: { humanReview: true },
  giveConsent: { keepForOtherJobs: true },
  withdrawConsent: { keepForOtherJobs: false },
} as const;

const REFUSALS: Partial<Record<ApiError['code'], StringKey>> = {
  ALREADY_DECIDED: 'application.errors.decided',
  LINK_INVALID: 'application.errors.linkInvalid',
  RATE_LIMITED: 'common.rateLimited',
};

export function useCandidateView(token: string, firstView: CandidateView): CandidateState {
  const { t, api } = usePage();
  const [view, setView] = useState(firstView);
  const [isPending, setIsPending] = useState(false);
  const [failure, setFailure] = useState<CandidateState['failure']>();
  // State would be too late for a second click that comes before the next render.
  const isSending = useRef(false);
  const params = { token };

  async function perform(act: Act): Promise<void> {
    if (isSending.current) return;
    isSending.current = true;
    setFailure(undefined);
    setIsPending(true);
    try {
      const { data } = await (act === 'withdraw'
        ? api('POST /applications/:token/withdraw', { params })
        : api('PUT /applications/:token', { params, body: CHOICES[act] }));
      setView(data);
    } catch (error) {
      const refusal = error instanceof ApiError ? REFUSALS[error.code] : undefined;
      setFailure({ act, message: t(refusal ?? 'application.errors.failed') });
    }
    isSending.current = false;
    setIsPending(false);
  }

  return { view, isPending, failure, perform };
}
