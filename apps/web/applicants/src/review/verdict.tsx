import type { JudgedRequirement } from '@muster/contracts';
import { chakra } from '@muster/web/ui';
import { CircleCheck, CircleDashed, Contrast } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';
import { Masked } from './masked';

const LOOKS = {
  met: { Icon: CircleCheck, color: 'green.fg' },
  partial: { Icon: Contrast, color: 'orange.fg' },
  missing: { Icon: CircleDashed, color: 'red.fg' },
};

export function Verdict({ verdict }: Pick<JudgedRequirement, 'verdict'>): ReactNode {
  const t = useStrings();
  const { Icon, color } = LOOKS[verdict];
  return (
    <chakra.span
      display="inline-flex"
      alignItems="center"
      gap="1.5"
      flexShrink="0"
      color={color}
      textStyle="detail"
      fontWeight="medium"
    >
      <Icon />
      {t(`evaluation.verdict.${verdict}`)}
    </chakra.span>
  );
}

export function Quote({ text }: { text: string }): ReactNode {
  return (
    <chakra.blockquote
      mt="1"
      ps="2.5"
      borderStartWidth="2px"
      borderColor="border.emphasized"
      textStyle="detail"
      color="gray.fg"
    >
      <q>
        <Masked text={text} />
      </q>
    </chakra.blockquote>
  );
}
