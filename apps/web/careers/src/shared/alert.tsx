import { CircleAlert } from 'lucide-react';
import type { ReactElement, Ref } from 'react';

export function Alert({
  children,
  ref,
}: {
  children: string;
  ref?: Ref<HTMLParagraphElement>;
}): ReactElement {
  return (
    <p className="alert" role="alert" tabIndex={-1} ref={ref}>
      <CircleAlert aria-hidden />
      {children}
    </p>
  );
}
