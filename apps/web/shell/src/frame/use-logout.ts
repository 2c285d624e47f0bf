import { signOut } from '@muster/web/session';
import { toast } from '@muster/web/ui';
import { useStrings } from '../strings';

export function useLogout(): () => void {
  const t = useStrings();
  return () => void signOut().catch(() => toast.error(t('account.logoutFailed')));
}
