import type { PublicJob } from '@muster/contracts';
import { useCommonStrings } from '@muster/web/i18n';
import { CopyLink, ReachNotice, Stack, Text } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from './strings';

export function ApplyLink({ job }: { job: PublicJob }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  return (
    <Stack gap="3">
      <Text textStyle="detail" color="fg.muted">
        {t(job.status === 'active' ? 'applyLink.active' : 'applyLink.inactive')}
      </Text>
      <CopyLink label={common('link.apply')} url={job.applyUrl} />
      <ReachNotice link />
    </Stack>
  );
}
