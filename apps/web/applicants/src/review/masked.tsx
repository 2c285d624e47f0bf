import { ANONYMOUS_MARK } from '@muster/contracts/plain';
import { chakra } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from './strings';

const HIDDEN_RUN = new RegExp(`${ANONYMOUS_MARK}(?:[ ,.${ANONYMOUS_MARK}-]*${ANONYMOUS_MARK})?`);

/** Text in which whatever is hidden is a bar of one width, which does not give away the length of a name. */
export function Masked({ text }: { text: string }): ReactNode {
  const t = useStrings();
  return text
    .split(HIDDEN_RUN)
    .flatMap((part, index) => [
      index > 0 && (
        <chakra.span
          key={index}
          role="img"
          aria-label={t('hidden')}
          title={t('hidden')}
          display="inline-block"
          w="16"
          h="0.9em"
          verticalAlign="-0.1em"
          borderRadius="xs"
          bg="border.emphasized"
        />
      ),
      part,
    ]);
}
