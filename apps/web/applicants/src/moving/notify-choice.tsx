import { Checkbox, ReachNotice, Stack, Text } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from './strings';

/** Unless the member says no, the server decides: someone who was only added has never heard of the job. */
export const notifyIf = (isMailed: boolean): false | undefined => (isMailed ? undefined : false);

export function NotifyChoice({
  isMailed,
  onChange,
}: {
  isMailed: boolean;
  onChange(isMailed: boolean): void;
}): ReactNode {
  const t = useStrings();
  return (
    <Stack gap="0">
      <Checkbox label={t('reject.notify')} checked={isMailed} onChange={onChange} />
      <Stack gap="0" ps="6">
        <Text fontSize="xs" color="fg.muted">
          {t(isMailed ? 'reject.notifyOn' : 'reject.notifyOff')}
        </Text>
        {isMailed && <ReachNotice mail brief />}
      </Stack>
    </Stack>
  );
}
