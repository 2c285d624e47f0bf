import type { PublicJob } from '@muster/contracts';
import { useCommonStrings } from '@muster/web/i18n';
import { CopyLink, ReachNotice, Section, Stack, Text } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from './strings';

export function ApplyLink({ job }: { job: PublicJob }): ReactNode {
  const t = useStrings();
  const common = useCommonStrings();
  const links = [
    { label: t('applyLink.page'), url: job.jobUrl },
    { label: common('link.apply'), url: job.applyUrl },
  ];
  return (
    <Stack gap="3">
      <Text textStyle="detail" color="fg.muted">
        {t(`applyLink.${job.status}`)}
      </Text>
      {links.map((link) => (
        <Section key={link.url} level="h3" title={link.label}>
          <CopyLink {...link} />
        </Section>
      ))}
      <ReachNotice link />
    </Stack>
  );
}
