import { ChevronDown, ChevronUp } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { apiQuery, queryClient } from '@muster/web/api';
import { Flex, IconButton, Text, useLocation, useNavigate } from '@muster/web/ui';
import { filtersOf } from '../list/filters';
import { heldRowsOf } from '../list/use-held-rows';
import { useStrings } from '../strings';

/** Steps through the rows of the list that the reader came from, and stays on the open tab. */
export function Neighbours({ id, listSearch }: { id: string; listSearch: string }): ReactNode {
  const t = useStrings();
  const navigate = useNavigate();
  const location = useLocation();
  const held = location.state ? heldRowsOf(filtersOf(new URLSearchParams(listSearch))) : undefined;
  const ids = held?.rows.map(({ applicant }) => applicant._id) ?? [];
  const place = ids.indexOf(id);
  const nextId = place < 0 ? undefined : ids[place + 1];
  useEffect(() => {
    if (nextId) void queryClient.prefetchQuery(apiQuery('GET /applicants/:id', { params: { id: nextId } }));
  }, [nextId]);
  if (place < 0 || ids.length < 2) return null;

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
        {t('detail.place', { number: place + 1, total: ids.length })}
      </Text>
      {step(ids[place - 1], t('detail.previous'), <ChevronUp />)}
      {step(nextId, t('detail.next'), <ChevronDown />)}
    </Flex>
  );
}
