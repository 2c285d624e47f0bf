import type { ApplicantRow } from '@muster/contracts';
import { DELIVERED_SOURCE_TYPES, isTestSource } from '@muster/contracts/plain';
import { Badge, chakra, Flex, useSourceName } from '@muster/web/ui';
import type { ReactNode } from 'react';
import { useStrings } from './strings';

interface Props {
  applicant: Pick<ApplicantRow, 'source' | 'jobTargetIntegration'>;
}

export function TestBadge({ applicant }: Props): ReactNode {
  const t = useStrings();
  return isTestSource(applicant.source) && <Badge tone="warning">{t('source.test')}</Badge>;
}

/** For a row, whose height is fixed. */
export function TestMark({ applicant }: Props): ReactNode {
  const t = useStrings();
  return (
    isTestSource(applicant.source) && (
      <chakra.span me="1.5" color="orange.fg" fontWeight="medium">
        {t('source.test')}
      </chakra.span>
    )
  );
}

export function SourceFact({ applicant: { source, jobTargetIntegration } }: Props): ReactNode {
  const t = useStrings();
  const site = useSourceName()(source.platform);
  const isPassedOn = source.type === DELIVERED_SOURCE_TYPES.jobtarget && site !== 'JobTarget';
  return (
    <Flex columnGap="2" align="center" wrap="wrap">
      {isPassedOn ? t('source.viaJobTarget', { site }) : site}
      {jobTargetIntegration?.easyApply.isEasyApply && <Badge tone="info">{t('source.easyApply')}</Badge>}
    </Flex>
  );
}
