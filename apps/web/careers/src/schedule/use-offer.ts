import { useRef, useState } from 'react';
import type { CandidateOffer } from '@muster/contracts';
import { ApiError } from '@muster/contracts/client';
import { usePage } from '../shared/page-context';

/** The index of a slot, or the request for others. */
export type Choice = number | 'other-times';

export interface OfferState {
  offer: CandidateOffer;
  /** The choice that is on its way to the server. */
  pending: Choice | undefined;
  failure: string | undefined;
  choose(choice: Choice): Promise<void>;
}

const codeOf = (error: unknown): string | undefined => (error instanceof ApiError ? error.code : undefined);

export function useOffer(token: string, firstOffer: CandidateOffer, timeZone: string): OfferState {
  const { t, api } = usePage();
  const [offer, setOffer] = useState(firstOffer);
  const [pending, setPending] = useState<Choice>();
  const [failure, setFailure] = useState<string>();
  // State would be too late for a second click that comes before the next render.
  const isSending = useRef(false);
  const params = { token };

  function send(choice: Choice): Promise<{ data: CandidateOffer }> {
    if (choice === 'other-times') return api('POST /interviews/slots/request-new/:token', { params });
    return api('POST /interviews/slots/confirm/:token', { params, body: { slotIndex: choice, timeZone } });
  }

  /** The time may have gone, or another tab may have booked, or only the answer may have been lost. */
  async function catchUp(): Promise<void> {
    try {
      setOffer((await api('GET /interviews/slots/:token', { params })).data);
    } catch (error) {
      if (codeOf(error) === 'LINK_INVALID') setOffer({ ...offer, status: 'withdrawn' });
    }
  }

  async function choose(choice: Choice): Promise<void> {
    if (isSending.current) return;
    isSending.current = true;
    setFailure(undefined);
    setPending(choice);
    try {
      setOffer((await send(choice)).data);
    } catch (error) {
      await catchUp();
      if (codeOf(error) === 'SLOT_TAKEN') setFailure(t('schedule.errors.taken'));
      else setFailure(t(choice === 'other-times' ? 'schedule.errors.request' : 'schedule.errors.confirm'));
    }
    isSending.current = false;
    setPending(undefined);
  }

  return { offer, pending, failure, choose };
}
