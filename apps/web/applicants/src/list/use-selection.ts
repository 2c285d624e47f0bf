import { useUrlState } from '@muster/web/ui';
import { useEffect, useEffectEvent, useState } from 'react';
import { fromParam, toParam, type Selection } from './selection';

/** The selection under the filters that `key` stands for. A small one is mirrored in the URL. */
export function useSelection(key: string): [Selection, (selection: Selection) => void] {
  const [params, setParams] = useUrlState();
  const inUrl = params.get('selected');
  const [state, setState] = useState({ key, selection: fromParam(inUrl) });
  if (state.key !== key) setState({ key, selection: fromParam(inUrl) });

  const mirror = useEffectEvent((selected: string | undefined) => {
    if (selected !== (inUrl ?? undefined)) setParams({ selected }, { replace: true });
  });
  const param = toParam(state.selection);
  useEffect(() => mirror(param), [param]);

  return [state.selection, (selection) => setState({ key, selection })];
}
