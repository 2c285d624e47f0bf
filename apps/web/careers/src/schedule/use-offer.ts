import { useRef, useState } from 'react';
import type { CandidateOffer } from '@muster/contracts';
import { ApiError } from '@muster/contracts/client';
import { usePage } from '../shared/page-context';
import type { StringKey } from '../shared/translate';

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

function describeFailure(error: unknown, choice: Choice, { slots }: CandidateOffer): StringKey {
  if (choice === 'other-times') return 'schedule.errors.request';
  if (codeOf(error) !== 'SLOT_TAKEN') return 'schedule.errors.confirm';
  return slots.some(({ available }) => available) ? 'schedule.errors.taken' : 'schedule.errors.lastTaken';
}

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
  async function currentOffer(): Promise<CandidateOffer> {
    try {
      return (await api('GET /interviews/slots/:token', { params })).data;
    } catch (error) {
      return codeOf(error) === 'LINK_INVALID' ? { ...offer, status: 'withdrawn' } : offer;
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
      const current = await currentOffer();
      setOffer(current);
      setFailure(t(describeFailure(error, choice, current)));
    }
    isSending.current = false;
    setPending(undefined);
  }

  return { offer, pending, failure, choose };
}
