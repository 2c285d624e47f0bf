import { type InputHTMLAttributes, type ReactElement, useId } from 'react';
import { usePage } from '../shared/page-context';
import type { ApplicationForm } from './use-application';

export interface FieldProps {
  form: ApplicationForm;
  path: string;
  label: string;
  required?: boolean;
  className?: string;
}

/** Ties a control to its label and its error. */
interface ControlProps {
  id: string;
  'aria-labelledby': string;
  'aria-describedby': string | undefined;
  'aria-invalid': boolean;
  'aria-required': boolean;
}

type FrameProps = FieldProps & {
  /** A group of controls has no one element for a `<label>` to name. */
  isGroup?: boolean;
  children(control: ControlProps): ReactElement;
};

export function Field({
  form,
  path,
  label,
  required = false,
  className,
  isGroup,
  children,
}: FrameProps): ReactElement {
  const { t } = usePage();
  const id = useId();
  const error = form.faults?.fields[path];
  const Label = isGroup ? 'span' : 'label';
  const control = {
    id,
    'aria-labelledby': `${id}-label`,
    'aria-describedby': error && `${id}-error`,
    'aria-invalid': error !== undefined,
    'aria-required': required,
  };

  return (
    <div className={className ? `field ${className}` : 'field'}>
      <div className="field-label">
        <Label id={`${id}-label`} htmlFor={isGroup ? undefined : id} dir="auto">
          {label}
        </Label>
        {!required && <small>{t('common.optional')}</small>}
      </div>
      {children(control)}
      {error && (
        <p id={`${id}-error`} className="field-error">
          {error}
        </p>
      )}
    </div>
  );
}

type TextFieldProps = FieldProps &
  Pick<InputHTMLAttributes<HTMLInputElement>, 'type' | 'autoComplete' | 'inputMode' | 'max'>;

export function TextField({ type, autoComplete, inputMode, max, ...field }: TextFieldProps): ReactElement {
  const { form, path } = field;
  return (
    <Field {...field}>
      {(control) => (
        <input
          {...control}
          name={path}
          // `type="email"` would turn a domain in another script into punycode while it is typed.
          {...(type === 'email' ? { inputMode: 'email', autoCapitalize: 'none' } : { type, inputMode, max })}
          autoComplete={autoComplete}
          spellCheck={false}
          dir="auto"
          value={form.draft.values[path] ?? ''}
          onChange={({ target }) => form.setValue(path, target.value)}
        />
      )}
    </Field>
  );
}

export function LongTextField({ rows, ...field }: FieldProps & { rows: number }): ReactElement {
  const { form, path } = field;
  return (
    <Field {...field}>
      {(control) => (
        <textarea
          {...control}
          name={path}
          rows={rows}
          dir="auto"
          value={form.draft.values[path] ?? ''}
          onChange={({ target }) => form.setValue(path, target.value)}
        />
      )}
    </Field>
  );
}

export function CheckField({ form, path, label }: FieldProps): ReactElement {
  return (
    <label className="check">
      <input
        type="checkbox"
        name={path}
        checked={Boolean(form.draft.values[path])}
        onChange={({ target }) => form.setValue(path, target.checked ? target.value : '')}
      />
      <span>{label}</span>
    </label>
  );
}
