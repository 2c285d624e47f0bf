import { useEffect, useRef, useState } from 'react';
import type { CandidateOffer } from '@muster/contracts';
import { ApiError, type Client } from '@muster/contracts/client';
import { usePage } from '../shared/page-context';
import type { StringKey } from '../shared/translate';
import type { Slot } from './days';

export type Intent = { act: 'book' | 'move'; slot: Slot } | { act: 'cancel' | 'request' };

export interface OfferState {
  offer: CandidateOffer;
  /** What the candidate is being asked to confirm. */
  intent: Intent | undefined;
  /** For the team. It outlasts a dialog that is closed by accident. */
  note: string;
  isPending: boolean;
  /** Why the intent did not get through. It can be tried again. */
  failure: string | undefined;
  /** Why the server turned the last intent down. `offer` is then as it stands now. */
  refusal: string | undefined;
  /** What was last done on this visit. */
  done: Intent['act'] | undefined;
  /** Whether the times are shown although the link has been answered. */
  isChoosingAgain: boolean;
  chooseAgain(isChoosing: boolean): void;
  propose(intent: Intent): void;
  dismiss(): void;
  setNote(note: string): void;
  perform(intent: Intent): Promise<void>;
}

type Progress = Partial<Pick<OfferState, 'intent' | 'failure' | 'refusal' | 'done' | 'isChoosingAgain'>>;

const REFUSALS: Partial<Record<ApiError['code'], StringKey>> = {
  SLOT_TAKEN: 'schedule.errors.taken',
  ALREADY_BOOKED: 'schedule.errors.alreadyBooked',
  TOO_LATE_TO_CHANGE: 'schedule.errors.tooLate',
  INTERVIEW_OVER: 'schedule.errors.tooLate',
  LINK_INVALID: 'problems.linkInvalid.text',
};

const codeOf = (error: unknown): ApiError['code'] => (error instanceof ApiError ? error.code : 'NO_ANSWER');

/** Gives the change to make to the offer that is shown: none, if the server cannot be asked. */
async function reread(api: Client, token: string): Promise<(shown: CandidateOffer) => CandidateOffer> {
  try {
    const { data } = await api('GET /interviews/slots/:token', { params: { token } });
    return () => data;
  } catch (error) {
    return (shown) => (codeOf(error) === 'LINK_INVALID' ? { ...shown, status: 'withdrawn' } : shown);
  }
}

export function useOffer(token: string, firstOffer: CandidateOffer, timeZone: string): OfferState {
  const { t, api } = usePage();
  const [offer, setOffer] = useState(firstOffer);
  const [progress, setProgress] = useState<Progress>({});
  const [note, setNote] = useState('');
  const [isPending, setIsPending] = useState(false);
  // State would be too late for a second click that comes before the next render.
  const isSending = useRef(false);
  const { intent, failure, refusal, done, isChoosingAgain = false } = progress;
  const params = { token };

  // A phone keeps a tab for days, while times go and the team makes changes.
  useEffect(() => {
    if (intent || isPending) return;
    const listening = new AbortController();
    async function catchUp(): Promise<void> {
      if (document.hidden) return;
      const update = await reread(api, token);
      if (!listening.signal.aborted) setOffer(update);
    }
    document.addEventListener('visibilitychange', () => void catchUp(), { signal: listening.signal });
    return () => listening.abort();
  }, [api, token, intent, isPending]);

  /** Each of these may be sent twice, so a lost answer needs only another try. */
  function send(wish: Intent): Promise<{ data: CandidateOffer }> {
    if ('slot' in wish) {
      const input = { params, body: { slotIndex: wish.slot.index, timeZone } };
      return wish.act === 'book'
        ? api('POST /interviews/slots/confirm/:token', input)
        : api('POST /interviews/slots/move/:token', input);
    }
    return wish.act === 'cancel'
      ? api('POST /interviews/slots/cancel/:token', { params, body: { note } })
      : api('POST /interviews/slots/request-new/:token', { params, body: { note, timeZone } });
  }

  async function perform(wish: Intent): Promise<void> {
    if (isSending.current) return;
    isSending.current = true;
    setIsPending(true);
    setProgress({ intent: wish, isChoosingAgain });
    try {
      setOffer((await send(wish)).data);
      setNote('');
      setProgress({ done: wish.act });
    } catch (error) {
      const code = codeOf(error);
      const reason = REFUSALS[code];
      if (reason) {
        setOffer(await reread(api, token));
        setProgress({ refusal: t(reason), isChoosingAgain: isChoosingAgain && code === 'SLOT_TAKEN' });
      } else {
        const cause =
          code === 'RATE_LIMITED' ? 'common.rateLimited' : (`schedule.acts.${wish.act}.failed` as const);
        setProgress({ intent: wish, failure: t(cause), isChoosingAgain });
      }
    }
    isSending.current = false;
    setIsPending(false);
  }

  return {
    offer,
    intent,
    isPending,
    failure,
    refusal,
    done,
    isChoosingAgain,
    note,
    setNote,
    perform,
    chooseAgain: (isChoosing) => setProgress({ isChoosingAgain: isChoosing }),
    propose: (wish) => setProgress({ intent: wish, done, isChoosingAgain }),
    // The dialog also reports its closing after an outcome, which must stay.
    dismiss: () => setProgress((now) => ({ ...now, intent: undefined, failure: undefined })),
  };
}
