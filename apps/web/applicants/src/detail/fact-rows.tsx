import { Facts } from '@muster/web/ui';
import type { ComponentProps, ReactNode } from 'react';

/** Each label beside its value, which halves the height of a side panel's card. */
export function FactRows({ facts }: Pick<ComponentProps<typeof Facts>, 'facts'>): ReactNode {
  return (
    <Facts
      facts={facts}
      textStyle="detail"
      templateColumns="fit-content(40%) minmax(0, 1fr)"
      columnGap="4"
      rowGap="2"
      css={{ '& > div': { display: 'contents' }, '& dd': { overflowWrap: 'anywhere' } }}
    />
  );
}
