import type { ReactElement, ReactNode } from 'react';
import { usePage } from '../shared/page-context';

export const INVITATION_ID = 'invitation';

/** Keeps the way to the form in sight while the job is read. */
export function Invitation({ detail, children }: { detail?: string; children: ReactNode }): ReactElement {
  const { t } = usePage();
  return (
    <>
      <noscript>
        <p className="note">{t('job.needsScript')}</p>
      </noscript>
      <div className="invitation">
        <p id={INVITATION_ID}>
          <strong>{t('job.invitation')}</strong>
          <span>{detail ?? t('job.invitationDetail')}</span>
        </p>
        {children}
      </div>
    </>
  );
}
