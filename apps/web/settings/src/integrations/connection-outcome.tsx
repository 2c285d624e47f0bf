import { userStorage } from '@muster/web/session';
import { Notice, Text, toast, useUrlState } from '@muster/web/ui';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useStrings } from './strings';

/** Set while the browser is away at Indeed. */
export const PENDING_FLAG = 'indeedOAuthPending';

/** Says how the trip to Indeed ended, once: the address is cleared of it. */
export function ConnectionOutcome(): ReactNode {
  const t = useStrings();
  const [params, setParams] = useUrlState();
  const [{ outcome, message, wasPending }] = useState(() => ({
    outcome: params.get('indeed'),
    message: params.get('message'),
    wasPending: userStorage.get(PENDING_FLAG) === true,
  }));
  const isTold = useRef(false);
  useEffect(() => {
    if (isTold.current) return;
    isTold.current = true;
    userStorage.remove(PENDING_FLAG);
    if (outcome === 'success') toast.success(t('indeed.connectedToast'));
    if (outcome) setParams({ indeed: undefined, message: undefined }, { replace: true });
  });

  if (outcome === 'error')
    return (
      <Notice tone="error" role="alert" title={t('indeed.authFailed')}>
        <Text overflowWrap="anywhere">{message}</Text>
      </Notice>
    );
  return wasPending && !outcome && <Notice tone="neutral">{t('indeed.unfinished')}</Notice>;
}
