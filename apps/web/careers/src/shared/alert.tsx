import { CircleAlert } from 'lucide-react';
import type { ReactElement, ReactNode, Ref } from 'react';

export function Alert({
  children,
  ref,
}: {
  children: ReactNode;
  ref?: Ref<HTMLParagraphElement>;
}): ReactElement {
  return (
    <p className="alert" role="alert" tabIndex={-1} ref={ref}>
      <CircleAlert aria-hidden />
      <span>{children}</span>
    </p>
  );
}
