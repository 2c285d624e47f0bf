import type { JudgedRequirement } from '@muster/contracts';
import { CircleCheck, CircleDashed, Contrast } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { Masked } from './masked';

const ICONS = { met: CircleCheck, partial: Contrast, missing: CircleDashed };

/** For the list or table around `Verdict` and `Quote`. Styling dozens of them one by one slows each turn. */
export const JUDGEMENTS = {
  '& [data-verdict]': {
    display: 'flex',
    alignItems: 'center',
    gap: '1.5',
    flexShrink: 0,
    fontWeight: 'medium',
  },
  '& [data-verdict=met]': { color: 'green.fg' },
  '& [data-verdict=partial]': { color: 'orange.fg' },
  '& [data-verdict=missing]': { color: 'red.fg' },
  '& blockquote': {
    mt: '1',
    ps: '2.5',
    borderStartWidth: '2px',
    borderColor: 'border.emphasized',
    color: 'gray.fg',
  },
} as const;

export function Verdict({ verdict }: Pick<JudgedRequirement, 'verdict'>): ReactNode {
  const t = useStrings();
  const Icon = ICONS[verdict];
  return (
    <span data-verdict={verdict}>
      <Icon />
      {t(`evaluation.verdict.${verdict}`)}
    </span>
  );
}

export function Quote({ text }: { text: string }): ReactNode {
  return (
    <blockquote>
      <q>
        <Masked text={text} />
      </q>
    </blockquote>
  );
}
