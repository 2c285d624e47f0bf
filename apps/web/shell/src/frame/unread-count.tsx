import { apiQuery, useQuery } from '@muster/web/api';
import { useFormat } from '@muster/web/i18n';
import { chakra } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from '../strings';

const DOT = { position: 'absolute', top: '1', insetEnd: '1', boxSize: '2' } as const;
const PILL = {
  ms: 'auto',
  minW: '5',
  px: '1.5',
  fontSize: 'xs',
  lineHeight: '20px',
  textAlign: 'center',
} as const;

export function UnreadCount({ asDot }: { asDot?: boolean }): ReactNode {
  const t = useStrings();
  const format = useFormat();
  const count = useQuery(apiQuery('GET /conversations/counts')).data?.data.unread;
  if (!count) return null;
  return (
    <>
      <chakra.span
        aria-hidden
        borderRadius="full"
        bg="accent.solid"
        color="accent.contrast"
        {...(asDot ? DOT : PILL)}
      >
        {!asDot && format.number(count)}
      </chakra.span>
      <chakra.span srOnly>{t('frame.unread', { number: count })}</chakra.span>
    </>
  );
}
