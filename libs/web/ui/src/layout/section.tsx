import { Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';

/** A titled part of a card. `h3` is for a card that has a title of its own. */
export function Section({
  title,
  level = 'h2',
  children,
}: {
  title: string;
  level?: 'h2' | 'h3';
  children: ReactNode;
}): ReactNode {
  return (
    <Stack gap="2">
      <Text
        as={level}
        {...(level === 'h2'
          ? { textStyle: 'heading' }
          : { textStyle: 'detail', fontWeight: 'medium', color: 'fg.muted' })}
      >
        {title}
      </Text>
      {children}
    </Stack>
  );
}
