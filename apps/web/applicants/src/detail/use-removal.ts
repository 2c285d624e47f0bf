import { useState } from 'react';
import { apiQuery, queryClient } from '@muster/web/api';
import { flushSync, useNavigate } from '@muster/web/ui';
import { dropHeldRows } from '../list/use-held-rows';

/** Sends what removes these applicants, and then leaves for the list. It throws what `send` throws. */
export type Remove = (ids: string[], send: () => Promise<unknown>) => Promise<void>;

/** Tells whether a removal is under way. The page must read nothing meanwhile: it would ask for someone who is gone. */
export function useRemoval(listPath: string): [boolean, Remove] {
  const navigate = useNavigate();
  const [isRemoving, setRemoving] = useState(false);

  const remove: Remove = async (ids, send) => {
    flushSync(() => setRemoving(true));
    try {
      await send();
    } catch (error) {
      setRemoving(false);
      throw error;
    }
    dropHeldRows(ids);
    for (const id of ids)
      queryClient.removeQueries({ queryKey: apiQuery('GET /applicants/:id', { params: { id } }).queryKey });
    await navigate(listPath, { replace: true });
  };
  return [isRemoving, remove];
}
