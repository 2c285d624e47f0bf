import { X } from 'lucide-react';
import { type ReactElement, type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { usePage } from '../shared/page-context';

interface SheetProps {
  title: string;
  onClose(): void;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. */
export function Sheet({ title, onClose, children }: SheetProps): ReactElement {
  const { t } = usePage();
  const id = useId();
  const ref = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing it while it is still in the page gives the focus back to what opened it.
    return () => dialog?.close();
  }, []);

  return (
    <dialog ref={ref} className="sheet" aria-labelledby={id} onClose={onClose}>
      <div className="sheet-title">
        <h2 id={id} tabIndex={-1}>
          {title}
        </h2>
        <button type="button" aria-label={t('schedule.close')} onClick={onClose}>
          <X aria-hidden />
        </button>
      </div>
      {children}
    </dialog>
  );
}
