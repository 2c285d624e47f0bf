import { asPlainText } from '@muster/rich-text';
import { chakra, Skeleton, Stack, Text } from '@muster/web/ui';
import { lazy, Suspense, useId, useImperativeHandle, type ReactNode, type Ref } from 'react';
import { FRAME, type EditorProps } from './field';

/** Stands in when the editor's code does not arrive, so that the job can still be written. */
function PlainEditor({ attributes, value, onChange }: EditorProps): ReactNode {
  return (
    <chakra.textarea
      {...attributes}
      {...FRAME}
      rows={10}
      p="3"
      value={asPlainText(value)}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

const Editor = lazy(() =>
  import(/* webpackChunkName: "editor" */ './rich-editor').catch(() => ({ default: PlainEditor })),
);

interface Props extends Omit<EditorProps, 'attributes'> {
  label: string;
  error?: { message?: string };
  /** Takes the `ref` of a react-hook-form `Controller`, which moves the focus to an error. */
  inputRef?: Ref<{ focus(): void }>;
}

/** The value is the API's `description`: HTML or plain text, and '' when empty. */
export function DescriptionEditor({ label, error, inputRef, value, onChange }: Props): ReactNode {
  const id = useId();
  const focus = (): void => document.getElementById(id)?.focus();
  useImperativeHandle(inputRef, () => ({ focus }));
  const attributes = {
    id,
    'aria-labelledby': `${id}-label`,
    'aria-describedby': `${id}-error`,
    'aria-required': 'true',
    'aria-invalid': error ? 'true' : 'false',
  } as const;

  return (
    <Stack gap="1.5" minW="0">
      <Text
        id={`${id}-label`}
        textStyle="detail"
        fontWeight="medium"
        _after={{ content: '"*" / ""', color: 'fg.muted', ms: '1' }}
        onClick={focus}
      >
        {label}
      </Text>
      <Suspense fallback={<Skeleton h="16.7rem" borderRadius="l2" />}>
        <Editor attributes={attributes} value={value} onChange={onChange} />
      </Suspense>
      <Text id={`${id}-error`} hidden={!error} color="fg.error" textStyle="xs" fontWeight="medium">
        {error?.message}
      </Text>
    </Stack>
  );
}
