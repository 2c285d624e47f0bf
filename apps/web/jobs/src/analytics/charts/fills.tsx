import { chakra, Flex, type Box } from '@muster/web/ui';
import { useId, type ComponentProps, type ReactNode } from 'react';

export const color = (token: string): string => `var(--chakra-colors-${token.replace('.', '-')})`;

/** Each has its own pattern, so that none depends on its colour. */
const FILLS = [
  { ground: 'accent.solid', ink: 'accent.solid', marks: '' },
  { ground: 'accent.muted', ink: 'accent.fg', marks: 'M-1 1l2-2M0 6l6-6M5 7l2-2' },
  { ground: 'gray.muted', ink: 'gray.fg', marks: 'M1.5 1.5h.3M4.5 4.5h.3' },
  { ground: 'accent.subtle', ink: 'accent.fg', marks: 'M0 3h6M3 0v6' },
  { ground: 'gray.subtle', ink: 'gray.fg', marks: 'M0 3h6' },
  { ground: 'gray.solid', ink: 'gray.solid', marks: '' },
] as const;

export const FILL_COUNT = FILLS.length;

export function Pattern({ id, fill }: { id: string; fill: number }): ReactNode {
  const { ground, ink, marks } = FILLS[fill] ?? FILLS[0];
  return (
    <pattern id={id} width="6" height="6" patternUnits="userSpaceOnUse">
      <path d="M-1-1h8v8h-8z" fill={color(ground)} />
      {marks && <path d={marks} stroke={color(ink)} strokeWidth="1.1" strokeLinecap="round" />}
    </pattern>
  );
}

type BlockProps = { fill: number } & Pick<ComponentProps<typeof Box>, 'h' | 'w' | 'style'>;

/** A bar, or a legend's sample of one. */
export function Block({ fill, ...size }: BlockProps): ReactNode {
  const id = useId();
  return (
    <chakra.svg aria-hidden flexShrink="0" h="3" w="3" borderRadius="3px" {...size}>
      <Pattern id={id} fill={fill} />
      <rect width="100%" height="100%" fill={`url(#${id})`} />
    </chakra.svg>
  );
}

export function Legend({ entries }: { entries: { mark: ReactNode; name: string }[] }): ReactNode {
  return (
    <Flex aria-hidden wrap="wrap" columnGap="4" rowGap="1" mb="3" fontSize="xs" color="fg.muted">
      {entries.map(({ mark, name }) => (
        <Flex key={name} align="center" gap="1.5">
          {mark}
          {name}
        </Flex>
      ))}
    </Flex>
  );
}
