import type { ReactNode } from 'react';
import { apiQuery, useQuery } from '@muster/web/api';
import { Checkbox, ReachNotice, Stack, Text } from '@muster/web/ui';
import { useStrings } from './strings';

interface Props {
  /** Where one applicant is rejected. */
  applicantId?: string;
  /** As the API takes it: unless it is true, someone who was only added is not told of a job that they never heard of. */
  notify: boolean | undefined;
  onChange(notify: boolean | undefined): void;
}

export function NotifyChoice({ applicantId: id = '', notify, onChange }: Props): ReactNode {
  const t = useStrings();
  const applicant = useQuery({ ...apiQuery('GET /applicants/:id', { params: { id } }), enabled: id !== '' });
  const hasApplied = applicant.data?.data.status.history.some(
    ({ cause }) => cause?.code === 'applied' || cause?.code === 'applied-again',
  );
  const isMailed = notify !== false;

  return (
    <Stack gap="0">
      <Checkbox
        label={t('reject.notify')}
        checked={isMailed}
        onChange={(on) => onChange(on ? undefined : false)}
      />
      <Stack gap="0" ps="6">
        <Text fontSize="xs" color="fg.muted">
          {t(isMailed ? 'reject.notifyOn' : 'reject.notifyOff')}
        </Text>
        {isMailed && !hasApplied && (
          <Checkbox
            label={t('reject.notifyAdded')}
            checked={notify === true}
            onChange={(on) => onChange(on || undefined)}
          />
        )}
        {isMailed && <ReachNotice mail brief />}
      </Stack>
    </Stack>
  );
}
