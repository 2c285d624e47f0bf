import { Stack, Text } from '@muster/web/ui';
import { useRef, type ReactNode } from 'react';
import { Controller, useFormContext } from 'react-hook-form';
import type { JobValues } from './job-values';

interface EditorFieldProps<Name extends keyof JobValues> {
  name: Name;
  isValid(values: JobValues): boolean;
  children(field: {
    value: JobValues[Name];
    onChange(value: JobValues[Name]): void;
    showProblems: boolean;
  }): ReactNode;
}

/** The server's complaint may lie at any depth, as at `pipeline.3.name`. */
function messageIn(error: unknown): string | undefined {
  if (!error || typeof error !== 'object') return undefined;
  if ('message' in error) return String(error.message);
  return Object.values(error).map(messageIn).find(Boolean);
}

/** Puts an editor of many inputs into the form as one field. It marks its own inputs that are at fault. */
export function EditorField<Name extends keyof JobValues>({
  name,
  isValid,
  children,
}: EditorFieldProps<Name>): ReactNode {
  const { control } = useFormContext<JobValues>();
  const box = useRef<HTMLDivElement>(null);
  // A frame later, when the marks are there and the card has opened.
  const focus = (): void =>
    void requestAnimationFrame(() => box.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus());

  return (
    <Controller<JobValues, keyof JobValues>
      control={control}
      name={name}
      rules={{ validate: (_, values) => isValid(values) }}
      render={({ field, fieldState: { error, invalid } }) => (
        <Stack
          gap="3"
          ref={(element) => {
            box.current = element;
            field.ref({ focus });
          }}
        >
          {children({
            value: field.value as JobValues[Name],
            onChange: field.onChange,
            showProblems: invalid,
          })}
          {messageIn(error) && (
            <Text role="alert" textStyle="detail" color="fg.error">
              {messageIn(error)}
            </Text>
          )}
        </Stack>
      )}
    />
  );
}
