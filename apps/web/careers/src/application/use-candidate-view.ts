import { useRef, useState } from 'react';
import type { CandidateView, RequestKind } from '@muster/contracts';
import { ApiError } from '@muster/contracts/client';
import { usePage } from '../shared/page-context';
import type { StringKey } from '../shared/translate';

export type Act = 'withdraw' | keyof typeof CHOICES | RequestKind;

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
  renewConsent: { renewConsent: true },
  withdrawIdentity: { withdrawSelfIdentification: true },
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

  function send(act: Act): Promise<{ data: CandidateView }> {
    if (act === 'withdraw') return api('POST /applications/:token/withdraw', { params });
    if (act === 'copy' || act === 'erasure')
      return api('POST /applications/:token/privacy-requests', { params, body: { kind: act } });
    return api('PUT /applications/:token', { params, body: CHOICES[act] });
  }

  async function perform(act: Act): Promise<void> {
    if (isSending.current) return;
    isSending.current = true;
    setFailure(undefined);
    setIsPending(true);
    try {
      setView((await send(act)).data);
    } catch (error) {
      const refusal = error instanceof ApiError ? REFUSALS[error.code] : undefined;
      setFailure({ act, message: t(refusal ?? 'application.errors.failed') });
    }
    isSending.current = false;
    setIsPending(false);
  }

  return { view, isPending, failure, perform };
}
