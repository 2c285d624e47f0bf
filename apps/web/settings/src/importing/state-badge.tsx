import type { ImportState } from '@muster/contracts/plain';
import { Badge } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from './strings';

const TONES = {
  checking: 'info',
  ready: 'warning',
  failed: 'error',
  importing: 'info',
  done: 'success',
  undoing: 'info',
  undone: 'neutral',
} as const;

export function StateBadge({ state }: { state: ImportState }): ReactNode {
  const t = useStrings();
  return <Badge tone={TONES[state]}>{t(`states.${state}`)}</Badge>;
}
