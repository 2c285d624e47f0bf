import { chakra } from '@chakra-ui/react';
import { ApiError } from '@muster/web/api';
import { useServerWords } from '@muster/web/i18n';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import type { FieldValues, Path, UseFormReturn } from 'react-hook-form';
import { useErrorMessage } from '../feedback/error-message';
import { Notice } from '../feedback/notice';

/** The rule for a required text: react-hook-form's own would accept spaces. */
export const isFilled =
  (message: string) =>
  (text: string): true | string =>
    text.trim() !== '' || message;

interface FormProps<Values extends FieldValues> {
  form: UseFormReturn<Values>;
  /** `intent` is the `value` of the submit button that was used. What it throws is shown. */
  onSubmit(values: Values, intent: string): Promise<void>;
  /** Shown for a failure about which the server said nothing. */
  failure: string;
  /** Refusals that name no field, and the field at which each is shown. */
  refusals?: Partial<Record<ApiError['code'], Path<Values>>>;
  /** Shown while fields fail their rules. */
  invalid?: string;
  children: ReactNode;
}

const takeFocus = (element: HTMLElement | null): void => element?.focus();

/** Keeps what was typed through any failure. The server's complaints go to the fields that they name. */
export function Form<Values extends FieldValues>({
  form,
  onSubmit,
  failure,
  refusals,
  invalid,
  children,
}: FormProps<Values>): ReactNode {
  const messageOf = useErrorMessage();
  const words = useServerWords();
  const [problem, setProblem] = useState<{ message: string; atField: boolean }>();

  function showFailure(error: unknown): void {
    const field = error instanceof ApiError && refusals?.[error.code];
    if (field) return form.setError(field, { message: messageOf(error, failure) }, { shouldFocus: true });

    const issues = error instanceof ApiError ? error.issues : [];
    const placeable = issues.filter(({ path }) => typeof form.getValues(path as Path<Values>) === 'string');
    // Backwards, so that a field's first complaint is the one that stays, and the first field has the focus.
    for (const issue of placeable.toReversed()) {
      const message = words.issue(issue, error instanceof ApiError ? error.code : undefined);
      form.setError(issue.path as Path<Values>, { message }, { shouldFocus: true });
    }
    if (placeable.length === 0 || placeable.length < issues.length) {
      setProblem({ message: messageOf(error, failure), atField: placeable.length > 0 });
    }
  }

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    // React would hand a dialog's submission on to the form from which it was opened.
    event.stopPropagation();
    const intent = event.nativeEvent.submitter?.getAttribute('value') ?? '';
    setProblem(undefined);
    void form.handleSubmit(
      (values) => onSubmit(values, intent).catch(showFailure),
      () => setProblem(invalid ? { message: invalid, atField: true } : undefined),
    )(event);
  }

  return (
    <chakra.form noValidate onSubmit={submit} display="flex" flexDirection="column" gap="4">
      {problem && (
        <Notice
          tone="error"
          role="alert"
          tabIndex={-1}
          outline="none"
          ref={problem.atField ? undefined : takeFocus}
        >
          {problem.message}
        </Notice>
      )}
      {children}
    </chakra.form>
  );
}
