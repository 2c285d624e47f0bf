import {
  Button as ChakraButton,
  chakra,
  Spinner,
  type ButtonProps as ChakraButtonProps,
  type HTMLChakraProps,
} from '@chakra-ui/react';
import type { ReactNode, Ref } from 'react';
import { Link } from 'react-router-dom';

const VARIANTS = {
  solid: { colorPalette: 'accent', _hover: { bg: 'accent.solid', filter: 'brightness(0.93)' } },
  outline: { bg: 'bg.panel', borderColor: 'border.emphasized', color: 'fg', _hover: { bg: 'bg.muted' } },
  danger: {
    bg: 'red.subtle',
    borderColor: 'red.muted',
    color: 'red.fg',
    _hover: { borderColor: 'red.solid', bg: 'red.subtle' },
  },
  ghost: { color: 'fg.muted', _hover: { color: 'fg', bg: 'bg.muted' } },
};

const SIZES = {
  sm: { size: 'xs', px: '3', gap: '1.5', fontSize: '13px' },
  md: { size: 'sm' },
} as const;

interface ButtonProps extends Omit<ChakraButtonProps, 'variant' | 'size' | 'loading'> {
  /** `solid` is for a screen's one primary action, and `danger` for one that cannot be undone. */
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  /** Ignores clicks, but keeps its label and the focus, which a disabled button would lose. */
  busy?: boolean;
  ref?: Ref<HTMLButtonElement>;
}

export function Button({
  variant = 'outline',
  size = 'sm',
  busy,
  onClick,
  children,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <ChakraButton
      variant={variant === 'danger' ? 'outline' : variant}
      {...VARIANTS[variant]}
      {...SIZES[size]}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {busy ? (
        <>
          <Spinner size="xs" />
          {children}
        </>
      ) : (
        children
      )}
    </ChakraButton>
  );
}

export function IconButton({ label, children, ...rest }: ButtonProps & { label: string }): ReactNode {
  return (
    <Button variant="ghost" px="0" title={label} {...rest}>
      {children}
      <chakra.span srOnly>{label}</chakra.span>
    </Button>
  );
}

interface Destination {
  /** A path in the app, or a whole address, which opens in a new tab. */
  to: string;
  state?: unknown;
}

const anchor = ({ to, state }: Destination, children: ReactNode): ReactNode =>
  to.startsWith('/') ? (
    <Link to={to} state={state}>
      {children}
    </Link>
  ) : (
    <a href={to} target={/^https?:/.test(to) ? '_blank' : undefined} rel="noreferrer">
      {children}
    </a>
  );

export function LinkButton({ to, state, children, ...rest }: ButtonProps & Destination): ReactNode {
  return (
    <Button asChild type={undefined} {...rest}>
      {anchor({ to, state }, children)}
    </Button>
  );
}

export function TextLink({ to, state, children, ...rest }: HTMLChakraProps<'a'> & Destination): ReactNode {
  return (
    <chakra.a
      asChild
      color="accent.fg"
      borderRadius="xs"
      textUnderlineOffset="3px"
      _hover={{ textDecoration: 'underline' }}
      {...rest}
    >
      {anchor({ to, state }, children)}
    </chakra.a>
  );
}
