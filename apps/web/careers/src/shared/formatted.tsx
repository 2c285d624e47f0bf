import type { ReactElement } from 'react';

/** Text from `Intl`. Node and the browser may space or spell it differently, which is no fault in hydration. */
export function Formatted({ children }: { children: string }): ReactElement {
  return <span suppressHydrationWarning>{children}</span>;
}
