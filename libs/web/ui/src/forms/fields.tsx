import {
  Box,
  Field,
  Grid,
  Input,
  NativeSelect,
  Switch,
  Textarea,
  type GridProps,
  type InputProps,
  type NativeSelectFieldProps,
  type NativeSelectRootProps,
  type TextareaProps,
} from '@chakra-ui/react';
import { useCommonStrings } from '@muster/web/i18n';
import { ChevronDown, Eye, EyeOff } from 'lucide-react';
import { useState, type ReactNode, type Ref } from 'react';
import { IconButton } from '../controls/buttons';

// Each field takes what react-hook-form's `register` returns, and its entry in `formState.errors`.

export const CONTROL = {
  bg: 'bg.panel',
  borderColor: 'border.emphasized',
  _invalid: { borderColor: 'border.error' },
} as const;

/** Phones zoom in on a field whose text is smaller than 16 px. */
export const FIELD_TEXT = { base: 'md', md: 'sm' };

/** The empty alternative text keeps the star out of the field's name: `required` already says it. */
const REQUIRED_STAR = { content: '"*" / ""', color: 'fg.muted' };

export interface Labelling {
  label: string;
  /** For a field whose place explains it, such as a row of a list. Screen readers still get the label. */
  hideLabel?: boolean;
  hint?: string;
  error?: { message?: string };
  /** Marks the field. The rule itself goes to `register`. */
  required?: boolean;
}

export function Labelled({
  label,
  hideLabel,
  hint,
  error,
  required,
  children,
}: Labelling & { children: ReactNode }): ReactNode {
  return (
    <Field.Root invalid={Boolean(error)} required={required} minW="0">
      <Field.Label srOnly={hideLabel} fontSize="13px" _after={required ? REQUIRED_STAR : undefined}>
        {label}
      </Field.Label>
      {children}
      {hint && !error && <Field.HelperText>{hint}</Field.HelperText>}
      <Field.ErrorText>{error?.message}</Field.ErrorText>
    </Field.Root>
  );
}

function splitLabelling<Props extends Labelling>({
  label,
  hideLabel,
  hint,
  error,
  required,
  ...control
}: Props): [Labelling, Omit<Props, keyof Labelling>] {
  return [{ label, hideLabel, hint, error, required }, control];
}

type TextFieldProps = Labelling & InputProps & { ref?: Ref<HTMLInputElement> };

export function TextField(props: TextFieldProps): ReactNode {
  const [labelling, control] = splitLabelling(props);
  return (
    <Labelled {...labelling}>
      <Input size="sm" fontSize={FIELD_TEXT} {...CONTROL} {...control} />
    </Labelled>
  );
}

export function PasswordField(props: TextFieldProps): ReactNode {
  const t = useCommonStrings();
  const [shown, setShown] = useState(false);
  const [labelling, control] = splitLabelling(props);
  return (
    <Labelled {...labelling}>
      <Box position="relative" w="full">
        <Input
          type={shown ? 'text' : 'password'}
          size="sm"
          pe="10"
          fontSize={FIELD_TEXT}
          {...CONTROL}
          {...control}
        />
        <IconButton
          label={t(shown ? 'form.hidePassword' : 'form.showPassword')}
          position="absolute"
          top="0.5"
          insetEnd="0.5"
          onClick={() => setShown(!shown)}
        >
          {shown ? <EyeOff /> : <Eye />}
        </IconButton>
      </Box>
    </Labelled>
  );
}

export function TextAreaField(
  props: Labelling & TextareaProps & { ref?: Ref<HTMLTextAreaElement> },
): ReactNode {
  const [labelling, control] = splitLabelling(props);
  return (
    <Labelled {...labelling}>
      <Textarea size="sm" fontSize={FIELD_TEXT} lineHeight="1.6" {...CONTROL} {...control} />
    </Labelled>
  );
}

export interface Option {
  value: string;
  label: string;
}

interface SelectProps extends NativeSelectFieldProps {
  options: Option[];
  /** The label of a first option, whose value is empty. */
  placeholder?: string;
  root?: NativeSelectRootProps;
  ref?: Ref<HTMLSelectElement>;
}

/** A compact select for a toolbar. It needs an `aria-label`. */
export function Select({ options, root, ...control }: SelectProps): ReactNode {
  return (
    <NativeSelect.Root size="xs" {...root}>
      <NativeSelect.Field ps="2.5" pe="7" fontSize="13px" textOverflow="ellipsis" {...CONTROL} {...control}>
        {options.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </NativeSelect.Field>
      <NativeSelect.Indicator insetEnd="2">
        <ChevronDown />
      </NativeSelect.Indicator>
    </NativeSelect.Root>
  );
}

export function SelectField(props: Labelling & SelectProps): ReactNode {
  const [labelling, control] = splitLabelling(props);
  return (
    <Labelled {...labelling}>
      <Select root={{ size: 'sm' }} fontSize={FIELD_TEXT} {...control} />
    </Labelled>
  );
}

interface SwitchFieldProps {
  label: string;
  hint?: string;
  value: boolean;
  onChange(on: boolean): void;
  disabled?: boolean;
}

/** Takes the `field` of a react-hook-form `Controller`. */
export function SwitchField({ label, hint, value, onChange, disabled }: SwitchFieldProps): ReactNode {
  return (
    <Field.Root gap="1" disabled={disabled}>
      <Switch.Root
        size="sm"
        colorPalette="accent"
        checked={value}
        onCheckedChange={({ checked }) => onChange(checked)}
      >
        <Switch.HiddenInput role="switch" />
        <Switch.Control bg="gray.solid" _checked={{ bg: 'accent.solid' }} />
        <Switch.Label fontSize="13px" lineHeight="20px" _disabled={{ opacity: 1 }}>
          {label}
        </Switch.Label>
      </Switch.Root>
      {hint && <Field.HelperText ps="42px">{hint}</Field.HelperText>}
    </Field.Root>
  );
}

/** Fields side by side, and one above the other on a phone. */
export function FieldGrid({
  columns = 2,
  ...rest
}: Omit<GridProps, 'columns'> & { columns?: number }): ReactNode {
  return (
    <Grid
      gap="4"
      alignItems="start"
      templateColumns={{ base: 'minmax(0, 1fr)', sm: `repeat(${columns}, minmax(0, 1fr))` }}
      {...rest}
    />
  );
}
