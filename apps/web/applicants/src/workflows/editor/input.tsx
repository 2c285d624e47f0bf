import { useCommonStrings } from '@muster/web/i18n';
import { SelectField, TextField } from '@muster/web/ui';
import { useId, type ComponentProps, type ReactNode } from 'react';
import { useController, type Control, type FieldPathByValue } from 'react-hook-form';
import { useStrings } from '../strings';
import type { Values } from './values';

export interface Option {
  value: string;
  label: string;
}

interface InputProps extends Pick<
  ComponentProps<typeof TextField>,
  'label' | 'hint' | 'type' | 'maxLength' | 'step'
> {
  control: Control<Values>;
  name: FieldPathByValue<Values, string>;
  /** They make it a select, which keeps a stored value that is no longer among them. */
  options?: Option[];
  suggestions?: string[];
  isOptional?: boolean;
  range?: [least: number, most: number];
  onChanged?(value: string): void;
}

export function Input({
  control,
  name,
  options,
  suggestions,
  isOptional,
  range,
  onChanged,
  ...rest
}: InputProps): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const listId = useId();
  function validate(text: string): true | string {
    if (!text.trim()) return isOptional === true || common('form.required');
    if (!range) return true;
    const [least, most] = range;
    return (Number(text) >= least && Number(text) <= most) || t('editor.range', { least, most });
  }
  const { field, fieldState } = useController({ control, name, rules: { validate } });
  const shared = {
    ...field,
    error: fieldState.error,
    onChange({ target: { value } }: { target: { value: string } }): void {
      field.onChange(value);
      onChanged?.(value);
    },
  };

  if (options) {
    const isListed = options.some(({ value }) => value === field.value);
    const current = { value: field.value, label: field.value || t('editor.choose') };
    return (
      <SelectField
        {...shared}
        label={rest.label}
        hint={rest.hint}
        options={isListed ? options : [current, ...options]}
      />
    );
  }
  return (
    <div>
      <TextField
        {...shared}
        {...rest}
        min={range?.[0]}
        max={range?.[1]}
        autoComplete="off"
        list={suggestions && listId}
      />
      {suggestions && (
        <datalist id={listId}>
          {suggestions.map((value) => (
            <option key={value} value={value} />
          ))}
        </datalist>
      )}
    </div>
  );
}
