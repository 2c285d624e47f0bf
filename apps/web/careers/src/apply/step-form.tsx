import { ArrowLeft } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { Alert } from '../shared/alert';
import { useFocusOnArrival } from '../shared/focus';
import { useIsHydrated, usePage } from '../shared/page-context';
import type { Faults } from './faults';
import { UploadProgress } from './upload-progress';
import type { ApplicationForm } from './use-application';

interface StepFormProps {
  form: ApplicationForm;
  step: Faults['step'];
  intro: string;
  /** The content of the button that goes on. */
  action: ReactNode;
  onSubmit(): void;
  children: ReactNode;
}

function focusFirstFault(form: HTMLElement | null): void {
  const fault =
    form?.querySelector<HTMLElement>('[aria-invalid=true]') ?? form?.querySelector<HTMLElement>('.alert');
  if (!fault) return;
  (fault.querySelector('input') ?? fault).focus({ preventScroll: true });
  // In the middle, so that the label above and the message below are both seen.
  fault.scrollIntoView({ block: 'center' });
}

export function StepForm({ form, step, intro, action, onSubmit, children }: StepFormProps): ReactElement {
  const { t } = usePage();
  const element = useRef<HTMLFormElement>(null);
  const focus = useFocusOnArrival();
  // Until the script is there, the browser would send the fields to this page, in its address.
  const isHydrated = useIsHydrated();
  const { summary, remedy } = (form.faults?.step === step && form.faults) || {};
  const isSending = form.status === 'sending';
  useEffect(() => focusFirstFault(element.current), [form.refusals]);

  return (
    <form
      ref={element}
      className="card step-form"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        // A half-typed date has no value, and would pass for a question left unanswered.
        const halfTyped = [...event.currentTarget.querySelectorAll('input')].find(
          ({ validity }) => validity.badInput,
        );
        if (halfTyped) halfTyped.reportValidity();
        else onSubmit();
      }}
    >
      <hgroup>
        <h2 ref={focus} tabIndex={-1}>
          {t(`apply.steps.${step}`)}
        </h2>
        <p>{intro}</p>
      </hgroup>
      {summary && !remedy && <Alert>{summary}</Alert>}
      <fieldset className="fields" disabled={isSending}>
        {children}
      </fieldset>
      {remedy && (
        <Alert>
          {summary}{' '}
          {remedy === 'other-jobs' && (
            <a href={form.boardLink}>{t('common.openJobsAt', { company: form.job.companyName })}</a>
          )}
        </Alert>
      )}
      {isSending && <UploadProgress share={form.uploaded} />}
      <div className="actions">
        <button
          type="button"
          className="button"
          disabled={isSending || !isHydrated}
          onClick={() => form.goTo(step === 'personal' ? 'job' : 'personal')}
        >
          <ArrowLeft aria-hidden />
          {t('apply.back')}
        </button>
        <button
          className="button primary"
          disabled={!isHydrated}
          aria-disabled={isSending}
          aria-live="polite"
        >
          {action}
        </button>
      </div>
    </form>
  );
}
