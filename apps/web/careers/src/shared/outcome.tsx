import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useFocusOnArrival } from './focus';

interface OutcomeProps {
  icon: LucideIcon;
  isSuccess?: boolean;
  title: string;
  /** 2 where the page has a title of its own. */
  level?: 1 | 2;
  children: ReactNode;
}

/** Where a visit ends, well or not. */
export function Outcome({ icon: Icon, isSuccess, title, level = 1, children }: OutcomeProps): ReactElement {
  const focus = useFocusOnArrival();
  const Heading = level === 1 ? 'h1' : 'h2';
  return (
    <section className="card outcome">
      <span className={isSuccess ? 'badge success' : 'badge'}>
        <Icon aria-hidden />
      </span>
      <Heading ref={focus} tabIndex={-1}>
        {title}
      </Heading>
      {children}
    </section>
  );
}
