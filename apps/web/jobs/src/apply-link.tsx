import type { PublicJob } from '@muster/contracts';
import { apiQuery, useQuery } from '@muster/web/api';
import { useCommonStrings } from '@muster/web/i18n';
import { CopyLink, ReachNotice, Section, Stack, Text } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from './strings';

function ResumeAddress({ jobId }: { jobId: string }): ReactNode {
  const t = useStrings();
  const status = useQuery(apiQuery('GET /mail/status')).data?.data;
  if (!status) return null;
  const address = status.jobAddress?.replace('{jobId}', jobId);
  return (
    <Section level="h3" title={t('applyLink.byMail')}>
      {address && <CopyLink label={t('applyLink.byMail')} url={`mailto:${address}`} />}
      <Text fontSize="xs" color="fg.muted">
        {t(address ? 'applyLink.byMailHint' : 'applyLink.noMailbox')}
      </Text>
    </Section>
  );
}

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
      <ResumeAddress jobId={job._id} />
    </Stack>
  );
}
