import { type ReactElement, type ReactNode, useState } from 'react';
import { Alert } from '../shared/alert';
import { Formatted } from '../shared/formatted';
import { useLongDate } from '../shared/long-date';
import { useIsHydrated, usePage } from '../shared/page-context';
import type { Act, CandidateState } from './use-candidate-view';

interface ChoiceProps {
  state: CandidateState;
  /** Those whose failure is shown here. */
  acts: Act[];
  title: string;
  text: string;
  children: ReactNode;
}

export function Choice({ state: { failure }, acts, title, text, children }: ChoiceProps): ReactElement {
  return (
    <section className="choice">
      <h2>{title}</h2>
      <p aria-live="polite">
        <Formatted>{text}</Formatted>
      </p>
      {failure && acts.includes(failure.act) && <Alert>{failure.message}</Alert>}
      <div className="choice-actions">{children}</div>
    </section>
  );
}

export function HumanReview({ state }: { state: CandidateState }): ReactElement {
  const { t } = usePage();
  const isHydrated = useIsHydrated();
  const { humanReview } = state.view;
  return (
    <Choice
      state={state}
      acts={['humanReview']}
      title={t('application.review.title')}
      text={t(humanReview ? 'application.review.asked' : 'application.review.text')}
    >
      {/* It stays once used, so that the keyboard's focus has somewhere to stay too. */}
      <button
        type="button"
        className={humanReview ? 'button unavailable' : 'button'}
        disabled={!isHydrated}
        aria-disabled={humanReview || state.isPending}
        onClick={humanReview ? undefined : () => void state.perform('humanReview')}
      >
        {t(humanReview ? 'application.review.done' : 'application.review.ask')}
      </button>
    </Choice>
  );
}

export function Consent({ state }: { state: CandidateState }): ReactElement {
  const { t } = usePage();
  const isHydrated = useIsHydrated();
  const { keepForOtherJobs: isGiven, companyName: company, erasesAt } = state.view;
  const longDate = useLongDate();
  const text = t(isGiven ? 'application.consent.given' : 'application.consent.notGiven', { company });
  return (
    <Choice
      state={state}
      acts={['giveConsent', 'withdrawConsent', 'renewConsent']}
      title={t('application.consent.title')}
      text={erasesAt ? `${text} ${t('application.consent.until', { date: longDate(erasesAt) })}` : text}
    >
      {isGiven && erasesAt && (
        <button
          type="button"
          className="button"
          disabled={!isHydrated}
          aria-disabled={state.isPending}
          onClick={() => void state.perform('renewConsent')}
        >
          {t('application.consent.renew')}
        </button>
      )}
      <button
        type="button"
        className="button"
        disabled={!isHydrated}
        aria-disabled={state.isPending}
        onClick={() => void state.perform(isGiven ? 'withdrawConsent' : 'giveConsent')}
      >
        {t(isGiven ? 'application.consent.withdraw' : 'application.consent.give')}
      </button>
    </Choice>
  );
}

export function SelfIdentification({ state }: { state: CandidateState }): ReactNode {
  const { t } = usePage();
  const isHydrated = useIsHydrated();
  const isKept = state.view.canWithdrawSelfIdentification;
  // It stays once used, to say so and to keep the focus.
  const [isShown] = useState(isKept);
  if (!isShown) return null;
  return (
    <Choice
      state={state}
      acts={['withdrawIdentity']}
      title={t('application.identity.title')}
      text={t(isKept ? 'application.identity.text' : 'application.identity.erased')}
    >
      <button
        type="button"
        className={isKept ? 'button' : 'button unavailable'}
        disabled={!isHydrated}
        aria-disabled={!isKept || state.isPending}
        onClick={isKept ? () => void state.perform('withdrawIdentity') : undefined}
      >
        {t(isKept ? 'application.identity.withdraw' : 'application.identity.done')}
      </button>
    </Choice>
  );
}

export function Withdrawal({ state }: { state: CandidateState }): ReactElement {
  const { t } = usePage();
  const isHydrated = useIsHydrated();
  const [isAsking, setIsAsking] = useState(false);
  return (
    <Choice
      state={state}
      acts={['withdraw']}
      title={t('application.withdraw.title')}
      text={t(isAsking ? 'application.withdraw.question' : 'application.withdraw.text')}
    >
      {/* The way back takes the first button's place, so that a double tap withdraws nothing. */}
      <button
        type="button"
        className="button"
        disabled={!isHydrated || state.isPending}
        onClick={() => setIsAsking(!isAsking)}
      >
        {t(isAsking ? 'application.withdraw.keep' : 'application.withdraw.start')}
      </button>
      {isAsking && (
        <button
          type="button"
          className="button danger"
          aria-disabled={state.isPending}
          onClick={() => void state.perform('withdraw')}
        >
          {t('application.withdraw.confirm')}
        </button>
      )}
    </Choice>
  );
}
