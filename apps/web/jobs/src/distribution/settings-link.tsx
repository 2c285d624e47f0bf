import { useIsAdmin } from '@muster/web/session';
import { TextLink } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from './strings';

/** To the panel that holds the board's credentials, for those who may open it. */
export function SettingsLink({ board }: { board: string }): ReactNode {
  const t = useStrings();
  const isAdmin = useIsAdmin();
  const panel = board === 'jobtarget' ? 'premium-distribution' : 'job-boards';
  return (
    isAdmin && (
      <TextLink to={`/settings#${panel}`} textDecoration="underline" whiteSpace="nowrap">
        {t('boards.openSettings')}
      </TextLink>
    )
  );
}
