import { ChevronDown, ChevronUp } from 'lucide-react';
import { useEffect, useMemo, type ReactNode } from 'react';
import { apiQuery, queryClient } from '@muster/web/api';
import { Flex, IconButton, Text, useLocation, useNavigate } from '@muster/web/ui';
import { filtersOf } from '../list/filters';
import { extendHeldRows, heldRowsOf } from '../list/use-held-rows';
import { useStrings } from '../strings';

const STEPS_AHEAD = 10;

/** Steps through the rows of the list that the reader came from, and stays on the open tab. */
export function Neighbours({ id, listSearch }: { id: string; listSearch: string }): ReactNode {
  const t = useStrings();
  const navigate = useNavigate();
  const location = useLocation();
  const filters = useMemo(() => filtersOf(new URLSearchParams(listSearch)), [listSearch]);
  const held = location.state ? heldRowsOf(filters) : undefined;
  const ids = held?.rows.map(({ applicant }) => applicant._id) ?? [];
  const place = ids.indexOf(id);
  const nextId = place < 0 ? undefined : ids[place + 1];
  useEffect(() => {
    if (nextId) void queryClient.prefetchQuery(apiQuery('GET /applicants/:id', { params: { id: nextId } }));
  }, [nextId]);
  const nearsEnd = place >= 0 && ids.length - place <= STEPS_AHEAD;
  useEffect(() => {
    // The next step tries again.
    if (nearsEnd) extendHeldRows(filters).catch(() => undefined);
  }, [nearsEnd, filters, id]);
  if (!held || place < 0 || ids.length < 2) return null;

  const tab = new URLSearchParams(location.search).get('tab');
  const search = tab ? `?${new URLSearchParams({ tab })}` : '';
  const step = (to: string | undefined, label: string, icon: ReactNode): ReactNode => (
    <IconButton
      label={label}
      disabled={!to}
      onClick={() => void navigate(`/applicants/${to}${search}`, { state: { listSearch }, replace: true })}
    >
      {icon}
    </IconButton>
  );
  return (
    <Flex align="center">
      <Text me="1" textStyle="detail" color="fg.muted">
        {t('detail.place', { number: place + 1, total: held.nextCursor ? held.total : ids.length })}
      </Text>
      {step(ids[place - 1], t('detail.previous'), <ChevronUp />)}
      {step(nextId, t('detail.next'), <ChevronDown />)}
    </Flex>
  );
}
